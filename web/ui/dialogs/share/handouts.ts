// The forms in which a scene or an activity is handed to students.
import { ChalklineError } from "../../../data/error.ts";
import { cellsIn, type OwnSource } from "../../../data/own.ts";
import { fragmentOf, longestLink, type Parameter } from "../../../scene/link.ts";
import { escaped } from "../../../text/escaping.ts";
import { notation } from "../../../text/notation.ts";
import type { App } from "../../app.ts";
import { publishedAddress } from "./published-address.ts";

export interface Shared {
  kind: "scene" | "activity";
  title: string;
  /** For a file. */
  name: string;
  /** The user's own, that go with it. */
  tables: OwnSource[];
  stored: object;
  parameters(): Parameter[];
}

export interface Handout {
  label: string;
  advice: string;
  /** The name that it is saved under, if it is a file. */
  file?: string;
  text(app: App): string;
}

function shortParameters({ tables, parameters, kind }: Shared): Parameter[] {
  // Compressing a large table only to refuse it would stall the page.
  const all = cellsIn(tables) <= 100_000 && parameters();
  if (all && notation.letter === "w") all.push(["notation", "w"]);
  if (all && fragmentOf(all).length <= longestLink) return all;
  throw new ChalklineError(
    "limit",
    `This is too much data for a link. Save it as one file or as ${kind === "scene" ? "a scene" : "an activity"} file.`,
  );
}

export type Form = "link" | "frame" | "element" | "page" | "notes" | "stored";

export function handoutsOf(shared: Shared): Partial<Record<Form, Handout>> {
  const { kind, title, name, stored } = shared;
  const what = kind === "scene" ? "lab" : "activity";
  const link = (app: App): string => publishedAddress(app) + fragmentOf(shortParameters(shared));
  return {
    link: {
      label: "Link",
      advice: kind === "scene" ? "It opens the lab exactly as shown." : "It opens the activity at its first step.",
      text: link,
    },
    frame: {
      label: "Frame",
      advice: "Paste it into the HTML view of your course page’s editor.",
      text: (app) =>
        `<iframe src="${escaped(link(app))}" title="${escaped(title)}" width="100%" height="700" style="border: 0" allow="clipboard-write; fullscreen"></iframe>`,
    },
    element: {
      label: "Element",
      advice: "For a page that may hold scripts. Load chalkline.js once, however many labs there are.",
      text(app) {
        const attributes = shortParameters(shared).map(([name, text]) => `${name}="${escaped(text)}"`);
        const folder = /^https?:.*\//.exec(publishedAddress(app).split("?")[0] ?? "")?.[0] ?? "";
        return `<script src="${escaped(folder)}chalkline.js"></script>\n<chalkline-lab ${attributes.join(" ")}></chalkline-lab>`;
      },
    },
    page: {
      label: "One file",
      advice: `All of Chalkline, opening on this ${what} and its data. Upload it to a course site, or put it on a USB stick.`,
      file: `chalkline-${name}.html`,
      text: (app) => app.bake(stored),
    },
    ...(kind === "activity" && {
      notes: {
        label: "Notes",
        advice: "One file that opens as a scrolling page, with each step’s text beside its live lab.",
        file: `${name}-notes.html`,
        text: (app) => app.bake({ ...stored, opensAs: "page" }),
      },
    }),
    stored: {
      label: kind === "scene" ? "Scene file" : "Activity file",
      advice: "To open it again, drop it on Chalkline or choose it under “Your data”.",
      file: `${name}.chalkline.json`,
      text: () => `${JSON.stringify(stored, null, shared.kind === "activity" && shared.tables.length === 0 ? 2 : 0)}\n`,
    },
  };
}
