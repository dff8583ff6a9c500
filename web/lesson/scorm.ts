// A practice activity on a course site that plays SCORM 1.2: the package's manifest, and the site's record of a student.
import type { Activity } from "../activity/activity.ts";
import { digestOf } from "../core/digest.ts";
import { at } from "../core/lists.ts";
import { escaped } from "../text/escaping.ts";
import { type Keeper, Progress } from "./progress.ts";
import type { Record, StepRecord } from "./progress-store.ts";

const inXml = (text: string): string => escaped(text.replace(/\p{Cc}/gu, " "));

export const scormPage = "index.html";

/** It has no mastery score, which would pass or fail a student who leaves halfway. */
export function manifestOf({ id, title }: Activity): string {
  const name = `<title>${inXml([...title].slice(0, 200).join(""))}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="chalkline-${digestOf([id, title], 16)}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">${name}<item identifier="activity" identifierref="page">${name}</item></organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${scormPage}"><file href="${scormPage}"/></resource>
  </resources>
</manifest>
`;
}

export interface ScormApi {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
}

/** On a window above this one, or above the one that opened it. A window of another site cannot be looked into. */
export function findApi(start: Window): ScormApi | undefined {
  const above = (from: Window | null): Window[] =>
    from ? [from, ...(from.parent === from ? [] : above(from.parent))] : [];
  for (const each of [...above(start), ...above(start.top?.opener ?? null)]) {
    try {
      const { API } = each as { API?: ScormApi };
      if (API) return API;
    } catch {
      // The next one up may be of this site again.
    }
  }
  return undefined;
}

const counts = ["seed", "right", "wrong", "shown", "again", "seen"] as const;

/** A site keeps 4,096 characters, so a step is known by a digest of its id, and its counts stand in a row. */
const suspendData = ({ steps }: Record): string =>
  [
    "1",
    ...Object.entries(steps).map(([id, tally]) => [digestOf(id, 8), ...counts.map((name) => tally[name] ?? "")].join()),
  ].join(";");

function talliesIn(text: string, { steps }: Activity): Record["steps"] {
  const rows = new Map(text.split(";").map((row) => [row.split(",")[0], row.split(",").slice(1)]));
  return Object.fromEntries(
    steps.flatMap(({ id }) => {
      const known = counts.flatMap((name, j) => {
        const cell = rows.get(digestOf(id, 8))?.[j] ?? "";
        return /^\d{1,9}$/.test(cell) ? [[name, Number(cell)]] : [];
      });
      return known.length >= 4 ? [[id, Object.fromEntries(known) as StepRecord]] : [];
    }),
  );
}

type Values = { [name: string]: string };

/** It fires `change` when its `state` may have. */
export class CourseSite extends EventTarget implements Keeper {
  /** `review`: the site gives no credit for this visit. `absent`: there is no site, or it has refused something. */
  state: "open" | "completed" | "review" | "absent" = "absent";
  readonly firstSeed: number = 1;
  readonly #activity: Activity;
  #api: ScormApi | undefined;
  #record: Record | undefined;
  #isDue = false;
  /** The answers that the site has not been sent, and the number of the next. */
  #answers: Values = {};
  #answerCount = 0;

  constructor(activity: Activity, api: ScormApi | undefined) {
    super();
    this.#activity = activity;
    if (String(api?.LMSInitialize("")) !== "true" || !api) return;
    this.#api = api;
    const get = (name: string): string => String(api.LMSGetValue(`cmi.${name}`));
    this.firstSeed = 1 + (Number.parseInt(digestOf([get("core.student_id"), activity.id], 12), 16) % 1e6);
    this.#answerCount = Number(get("interactions._count")) || 0;
    this.#record = { at: Number(get("core.lesson_location")) || 1, steps: talliesIn(get("suspend_data"), activity) };
    if (get("core.credit") === "no-credit" || ["review", "browse"].includes(get("core.lesson_mode")))
      this.state = "review";
    else this.state = ["completed", "passed", "failed"].includes(get("core.lesson_status")) ? "completed" : "open";
    // Leaving would turn "not attempted" into "completed".
    if (this.state === "open") this.#report({ "core.lesson_status": "incomplete", "core.exit": "suspend" });
  }

  get record(): Record | undefined {
    return this.#record;
  }

  /** A commit is a request that the page waits for, so the several changes of one answer go together. */
  set record(record: Record | undefined) {
    this.#record = record;
    if (!this.#isDue) setTimeout(() => this.#flush());
    this.#isDue = true;
  }

  /** SCORM 1.2 takes a name without spaces, and 255 characters of an answer. */
  answered(index: number, given: string, isRight: boolean): void {
    const [{ title }, prefix] = [at(this.#activity.steps, index), `interactions.${this.#answerCount++}`];
    Object.assign(this.#answers, {
      [`${prefix}.id`]: `step${index + 1}_${title.replace(/\W+/g, "_").slice(0, 60)}`,
      [`${prefix}.type`]: "fill-in",
      [`${prefix}.student_response`]: given.slice(0, 250),
      [`${prefix}.result`]: isRight ? "correct" : "wrong",
    });
  }

  #flush(isFinal = false): void {
    const record = this.#record;
    if (!this.#isDue || !record) return;
    this.#isDue = false;
    const { points, score } = new Progress(this.#activity, this);
    const [{ earned, of }, answers] = [points, this.#answers];
    this.#answers = {};
    this.#report({
      ...answers,
      suspend_data: suspendData(record),
      "core.lesson_location": String(record.at),
      // Opening it is no attempt, and must not put a 0 in the gradebook.
      ...(of > 0 &&
        (score.tried > 0 || isFinal) && {
          "core.score.min": "0",
          "core.score.max": "100",
          "core.score.raw": String(Math.round((1e4 * earned) / of) / 100),
        }),
    });
  }

  #report(values: Values): void {
    const api = this.#api;
    if (!api || this.state === "review" || this.state === "completed") return;
    const answers = [
      ...Object.entries(values).map(([name, value]) => api.LMSSetValue(`cmi.${name}`, value)),
      api.LMSCommit(""),
    ];
    this.state = answers.every((answer) => String(answer) === "true") ? "open" : "absent";
    this.dispatchEvent(new Event("change"));
  }

  /** After this, a site opens it only for review. So it is for the student to say. */
  complete(): void {
    this.#isDue = true;
    this.#flush(true);
    this.#report({ "core.lesson_status": "completed", "core.exit": "" });
    if (this.state === "open") this.state = "completed";
    this.dispatchEvent(new Event("change"));
  }

  leave(): void {
    this.#flush();
    this.#api?.LMSFinish("");
    this.#api = undefined;
    // The Back button may show this page again, although the site no longer listens to it.
    if (this.state === "open") this.state = "absent";
    this.dispatchEvent(new Event("change"));
  }
}
