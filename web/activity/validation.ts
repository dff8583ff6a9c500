// All that can be found wrong with an activity without running its labs.
import loadKatex from "bundled:katex";
import type { Token, Tokens } from "marked";
import { ChalklineError } from "../data/error.ts";
import { tableOf } from "../data/table.ts";
import { namesIn } from "../engine/formulas.ts";
import type { Remote } from "../engine/remote.ts";
import { evaluate } from "../exercise/evaluate.ts";
import { type Formula, filled, isWebLink, Markup, termIn } from "../exercise/markup.ts";
import { filledIn, sceneOf, withChanges } from "../exercise/scene-template.ts";
import { ActivityError, inField, type SceneTemplate, type Step } from "../exercise/step.ts";
import type { Lab } from "../lab/lab.ts";
import { hasLab } from "../lab/no-lab.ts";
import { mayBePart } from "../lab/parts.ts";
import { findLab } from "../labs/labs.ts";
import { kindOf } from "../questions/any-kind.ts";
import type { Source } from "../questions/kind.ts";
import { isCaptured } from "../questions/kit/standing.ts";
import { parseScene } from "../scene/scene.ts";
import { withReferences } from "../storage/references.ts";
import { present } from "../view/blocks.ts";
import type { Activity } from "./activity.ts";

type Vetting = (field: string, work: () => unknown) => Promise<unknown>;

const fail = (problem: string): never => {
  throw new ChalklineError("activity", problem);
};

export function textsOf({ text, check, marks = [] }: Step): Source[] {
  const texts: Source[] = [{ field: "text", source: text }];
  for (const [i, { x, y, label }] of marks.entries())
    texts.push({
      field: `marks.${i}`,
      source: [label, ...[x, y].flatMap((place) => (place ? `{{${place}}}` : []))].join(" "),
    });
  if (!check) return texts;
  return [...texts, { field: "check.solution", source: check.solution }, ...kindOf(check).format.texts(check)];
}

const formulasOf = ({ check }: Step): Source[] => (check ? kindOf(check).format.formulas(check) : []);

const constants = ["pi", "TRUE", "FALSE", "T", "F"];

/** Gives a value that stands in for the formula's. */
async function vetFormula(engine: Remote, known: string[], formula: string): Promise<number> {
  if (formula.trim() === "") fail("It is empty.");
  const used = namesIn(formula);
  const unknown = used.find((name) => !known.includes(name) && !constants.includes(name));
  if (/^(yes|no)$/i.test(unknown ?? "")) fail("Write true or false.");
  if (unknown?.startsWith("now.") && !known.some((name) => name.startsWith("after.")))
    fail(
      `There is no number called “${unknown}” that can be used here. It is for the check of a step that has a scene, or that carries on.`,
    );
  if (unknown) fail(`There is no number called “${unknown}” that can be used here.`);
  // On no rows, only the way that it is written can be at fault.
  const columns = used.filter((name) => known.includes(name));
  await engine.evaluateColumn(
    tableOf(...columns.map((name): [string, Float64Array] => [name, new Float64Array()])),
    formula,
  );
  return 1;
}

function vetToken(token: Token, { terms, pictures = {} }: Activity): void {
  if (token.type === "image" && !Object.hasOwn(pictures, token.href))
    fail(
      `An activity loads nothing, and has no picture of its own called “${token.href.slice(0, 60)}”. Add it in the editor.`,
    );
  if (token.type === "image" && !token.text.trim())
    fail("A picture needs a few words between its square brackets, for those who cannot see it.");
  if (token.type === "link") {
    const { href } = token as Tokens.Link;
    const term = termIn(href);
    if (term === undefined && !isWebLink(href))
      fail("A link must start with https://, or name a term, as in #residual.");
    if (term !== undefined && !Object.hasOwn(terms, term)) fail(`The term “${term}” is not defined.`);
  }
}

async function vetTex({ tex }: Formula): Promise<void> {
  const katex = await loadKatex();
  try {
    katex.renderToString(tex, { strict: false });
  } catch (error) {
    fail(
      `The TeX “${tex}” cannot be read. ${error instanceof katex.ParseError ? error.rawMessage : "It is too deep"}.`,
    );
  }
}

async function vetText(engine: Remote, activity: Activity, known: string[], source: string): Promise<void> {
  // What JSON makes of \theta, \frac, \beta, \rho, \neq and their like.
  if (/\t(heta|imes|ext|au\b|op\b|ilde|frac)|[\f\b]|\r[a-z]|\n(eq|abla|otin)\b/.test(source))
    fail(
      "A command of the TeX has lost its backslash. In YAML, put it between single quotation marks. In a JSON file, write each backslash twice.",
    );
  const markup = new Markup(await filled(source, (formula) => vetFormula(engine, known, formula)));
  markup.walk((token) => vetToken(token, activity));
  for (const formula of markup.formulas) await vetTex(formula);
}

function vetName(name: string, taken: string[]): void {
  if (!/^[a-z]\w*$/i.test(name)) fail("A name starts with a letter, and has only letters, digits and _.");
  if ([...taken, ...constants].includes(name)) fail("That name is taken.");
}

function vetHidden(hidden: string[] = []): void {
  const unknown = hidden.find((name) => !mayBePart(name));
  if (unknown !== undefined) fail(`A lab has no part called “${unknown}”.`);
}

/** A solution may quote readings, which are not known yet, so the options that do are only looked up. */
async function vetReveal(engine: Remote, lab: Lab, template: SceneTemplate, known: string[]): Promise<void> {
  await filledIn(template, (formula) => vetFormula(engine, known, formula));
  const isSettled = (value: unknown): boolean => !JSON.stringify(value ?? null).includes('"{{');
  const { data, edits, options = {}, ...rest } = template;
  const settled = Object.entries(options).filter(
    ([name, value]) => isSettled(value) || !Object.hasOwn(lab.options, name),
  );
  const source = data?.name === "own" || isSettled(data) ? data : { name: data?.name };
  parseScene(
    { ...rest, data: source, edits: isSettled(edits) ? edits : undefined, options: Object.fromEntries(settled) },
    findLab,
  );
}

function vetCarrying(step: Step, before: Step | undefined): void {
  if (!before || !hasLab(before.scene)) fail("There is no step with a lab before this one to carry on from.");
  const posed = ({ scene: { lab, data }, sample }: Step): string => withReferences([lab, data, sample]);
  if (posed(step) !== posed(before as Step))
    fail("A step that carries on must have the lab, data and sample of the one before.");
}

/** `validate` is told of each field, with the work that throws if that field is faulty. */
async function vetStep(engine: Remote, activity: Activity, index: number, validate: Vetting): Promise<void> {
  const step = activity.steps[index] as Step;
  const { check } = step;
  await validate("title", () => step.title.trim() || fail("It is empty."));
  const lab = await inField(index, "scene.lab", () => findLab(step.scene.lab));
  await validate("carryOn", () => step.carryOn && vetCarrying(step, activity.steps[index - 1]));
  if (check && kindOf(check).editor.reveal && !hasLab(step.scene))
    throw new ActivityError(index, "check.kind", "This kind of question needs a lab, and the step has no scene.");
  const readings = Object.keys(lab.readings);
  await validate("scene.hidden", () => vetHidden(step.scene.hidden));
  await validate("shows", () => vetHidden(step.shows));
  await validate("check.shows", () => vetHidden(check?.shows));
  await validate("check.reveal.hidden", () => vetHidden(check?.reveal?.hidden));

  const ranges = Object.entries(step.draw);
  for (const [name, { from, to, by }] of ranges) {
    await validate(`draw.${name}`, () => {
      vetName(name, readings);
      if (!(by > 0 && to >= from && (to - from) / by < 1e12)) fail("It must go upwards, in steps above 0.");
    });
  }
  const drawn = Object.keys(step.draw);
  for (const end of ["from", "to"] as const) {
    const values = new Map(ranges.map(([name, range]) => [name, async () => range[end]]));
    const work = async (formula: string): Promise<number> =>
      vetFormula(engine, drawn, formula).then(() => evaluate(engine, values, formula));
    await validate("scene", () => sceneOf(step.scene, work));
  }

  const known = [...readings, ...drawn];
  for (const [name, formula] of Object.entries(step.let)) {
    await validate(`let.${name}`, () => vetFormula(engine, known, formula).then(() => vetName(name, known)));
    known.push(name);
  }
  await validate("check.reveal", async () => {
    if (check?.reveal) await vetReveal(engine, lab, withChanges(step.scene, check.reveal), known);
  });
  for (const [field, problem] of present(
    check && kindOf(check).format.faults(check, step, lab, activity.mode === "marked"),
  ))
    await validate(field, () => fail(problem));
  if (check && !isCaptured(check) && formulasOf(step).some(({ source }) => /\bafter\./.test(source)))
    await validate("check.reveal", () => fail("It asks what a change does, but none has been captured."));

  const after = [...known, ...readings.map((name) => `after.${name}`)];
  const now = [...after, ...readings.map((name) => `now.${name}`)];
  await validate("require", () => vetFormula(engine, after, step.require ?? "TRUE"));
  for (const { field, source, speaksOfNow } of formulasOf(step))
    await validate(field, () => vetFormula(engine, speaksOfNow ? now : after, source));
  for (const { field, source, speaksOfNow } of textsOf(step))
    await validate(field, () => vetText(engine, activity, speaksOfNow ? now : after, source));
}

async function vetFrame(engine: Remote, activity: Activity, validate: Vetting): Promise<void> {
  await validate("title", () => activity.title.trim() || fail("It is empty."));
  const texts = [
    ["recap", activity.recap],
    ...activity.reading.map((source, i) => [`reading.${i}`, source] as const),
    ...Object.entries(activity.terms).map(([name, source]) => [`terms.${name}`, source] as const),
  ] as const;
  for (const [field, source] of texts) await validate(field, () => vetText(engine, activity, [], source));
}

/** Each fault of one step; or, without an `index`, of all that is in no step. */
export async function faultsIn(engine: Remote, activity: Activity, index?: number): Promise<ActivityError[]> {
  const faults: ActivityError[] = [];
  const note = (error: unknown): void => {
    if (!(error instanceof ActivityError)) throw error;
    if (faults.every(({ message }) => message !== error.message)) faults.push(error);
  };
  const validate: Vetting = (field, work) => inField(index, field, work).catch(note);
  await (index === undefined ? vetFrame(engine, activity, validate) : vetStep(engine, activity, index, validate)).catch(
    note,
  );
  return faults;
}

export async function validatePart(engine: Remote, activity: Activity, index?: number): Promise<void> {
  const [first] = await faultsIn(engine, activity, index);
  if (first) throw first;
}

/** Throws an ActivityError at the first fault. */
export async function validate(engine: Remote, activity: Activity): Promise<void> {
  for (const index of [undefined, ...activity.steps.keys()]) await validatePart(engine, activity, index);
}
