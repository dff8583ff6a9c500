// The things that a student can do with one press, and the options that each changes.
import { type Plot, targetsOf } from "../plot/plot.ts";
import { along } from "../plot/span.ts";
import { type Block, type Button, type Field, present } from "../view/blocks.ts";
import type { Screen } from "./screen.ts";

export interface Move {
  /** The part of the lab that offers it. */
  part: string;
  /** In words, such as “Step forward”. */
  label: string;
  /** A `choice` is one of a few. A `value` stands for any number that can be typed or slid to, and a `gesture` for any drag. */
  kind: "choice" | "value" | "gesture";
  options: Record<string, unknown>;
}

type Press = [label: string, kind: Move["kind"], press: () => void];

const pressing = ({ label, press, disabled }: Button): Press[] => (disabled ? [] : [[label, "choice", press]]);

function pressesOn(field: Field): Press[] {
  const { label } = field;
  switch (field.kind) {
    case "switch":
      return [[label, "choice", () => field.set(!field.value)]];
    case "choice":
      return field.choices.flatMap((each): Press[] =>
        each.value === field.value ? [] : [[each.label, "choice", () => field.set(each.value)]],
      );
    case "ticks":
      return field.ticks.map((tick) => [tick.label, "choice", () => tick.set(!tick.value)]);
    case "buttons":
      return field.buttons.flatMap(pressing);
    case "slider":
    case "number":
      return [
        [
          label,
          "value",
          () => field.set(field.value === field.max ? (field.min ?? field.value - 1) : (field.max ?? field.value + 1)),
        ],
      ];
    case "text":
      return [[label, "value", () => field.set(`${field.value} `)]];
    default:
      return [];
  }
}

function gesturesOn(plot: Plot): Press[] {
  const place = (share: number) => [along(plot.x.domain, share), along(plot.y.domain, share)] as const;
  const acts = [
    ...targetsOf(plot).flatMap(({ x, move, select }) =>
      x.length > 0 ? [() => move?.(0, place(0.37)), () => select?.(x.length - 1)] : [],
    ),
    () => plot.press?.(place(0.37)),
    () => plot.brush?.(place(0.13), place(0.21)),
  ];
  return acts.map((act) => [plot.title, "gesture", act]);
}

function pressesIn(block: Block): Press[] {
  if ("fields" in block) return present(block.fields).flatMap(pressesOn);
  if ("plots" in block) return block.plots.flatMap(gesturesOn);
  if ("notice" in block) return block.notice.action ? pressing(block.notice.action) : [];
  if (!("table" in block)) return [];
  return [block.table.head, ...block.table.rows.map(({ cells }) => cells)].flat().flatMap((cell) => {
    const content = typeof cell === "object" && "content" in cell && cell.content;
    return typeof content === "object" && "kind" in content ? pressesOn(content) : [];
  });
}

/** A few steps ahead are tried, and the last where that is no long training. */
function steps({ view: { player } }: Screen): Press[] {
  if (!player) return [];
  const { step, last, pace } = player;
  const stops = new Set([step + 1, step + 2, step + 3, step - 1, ...(pace ? [] : [last])]);
  return [...stops]
    .filter((to) => to >= 0 && to <= last && to !== step)
    .map((to) => [to > step ? "Step forward" : "Step back", "choice", () => player.set(to)]);
}

export async function movesOn(screen: Screen): Promise<Move[]> {
  const offered: [string, Press[]][] = [
    ...screen.fields.map((field): [string, Press[]] => [field.id, pressesOn(field)]),
    ["panel:player", steps(screen)],
    ...screen.panels.map(({ name, blocks }): [string, Press[]] => [name, blocks.flatMap(pressesIn)]),
  ];
  const moves: Move[] = [];
  for (const [part, presses] of offered)
    for (const [label, kind, press] of presses)
      moves.push({ part, label, kind, options: await screen.effectOf(press) });
  return moves.filter(({ options }) => Object.keys(options).length > 0);
}
