// A made-up class, whose members answer an assignment as its own page would have them do.
import { parseActivity } from "../../web/activity/activity.ts";
import { startOf, variantFor } from "../../web/assignment/copy.ts";
import { changesFrom, fileNameOf, handInText } from "../../web/assignment/hand-in.ts";
import { issue } from "../../web/assignment/issuing.ts";
import { exerciseOf } from "../../web/assignment/master.ts";
import { variantOf } from "../../web/assignment/student.ts";
import { startingPoints } from "../../web/author/starting-points.ts";
import { withholding } from "../../web/questions/any-kind.ts";
import { remote } from "./support.ts";

export { storedMaster } from "../../web/assignment/master.ts";

export const example = (title) => startingPoints.find((each) => each.title === title).make(remote(), 7);

export const issued = (activity, variants) => issue(remote, parseActivity(activity), variants);

/** Ten questions from the three examples, of which three are goals and one is a contest. */
export async function tenQuestions() {
  const all = await Promise.all(["Regression homework", "Classification homework", "Prediction contest"].map(example));
  const wanted = ["predict", "mse", "units", "better", "odds", "recall", "k", "contest", "account"];
  const steps = all.flatMap((each) => each.steps).filter(({ id }) => wanted.includes(id));
  const line = (await example("Least squares")).steps.find(({ check }) => check.kind === "goal");
  const terms = Object.assign({}, ...all.map((each) => each.terms));
  return { ...all[0], title: "Ten questions", terms, steps: [...steps, { ...line, id: "line", sample: 120 }] };
}

export const studentNumber = (i) => ({ name: `Student ${String(i).padStart(3, "0")}`, id: `s${1000 + i}` });

/** `way` is "right", "mistaken", "blank", or a function that changes the right response. */
async function responseOf({ master, copy }, student, index, way) {
  const [engine, question, { check }] = [remote(), copy.questions[index], master.activity.steps[index]];
  const number = variantOf(student, copy.id, question, question.variants.length);
  const exercise = exerciseOf(engine, master, withholding(engine, master.activity), index, number);
  const isRight = way !== "mistaken";
  if (check.kind === "number")
    return { typed: (await exercise.value(isRight ? check.answer : check.hints[0].given)).toPrecision(5) };
  if (check.kind === "written") return { typed: `${student.name} would go by the held-out rows.` };
  if (check.choices) {
    const texts = [];
    for (const { text, when } of check.choices)
      if (!!(await exercise.value(when)) === isRight) texts.push(await exercise.text(text));
    return { choice: variantFor(student, copy, question).choices.indexOf(texts[0]) };
  }
  const start = await startOf(engine, copy, question, variantFor(student, copy, question));
  const { options } = isRight ? await exercise.revealed() : { options: { ...start.options, code: true } };
  return { scene: changesFrom(start, { ...start, options }) };
}

export async function handInOf(assignment, student, wayFor = () => "right", savedAt = 1) {
  const { id, edition, title, questions } = assignment.copy;
  const responses = [];
  for (const [index, question] of questions.entries()) {
    const way = wayFor(question.id);
    if (!question.kind || way === "blank") continue;
    const response = await responseOf(assignment, student, index, way);
    responses.push({
      question: question.id,
      at: 1,
      of: ["", ""],
      ...(typeof way === "function" ? way(response) : response),
    });
  }
  return { handIn: 1, assignment: id, edition, title, student, savedAt, responses };
}

export const fileOf = (handIn, folder = "") => ({ path: folder + fileNameOf(handIn), text: handInText(handIn) });

/** For `tenQuestions`, as Moodle would zip them. No two leave the same scenes, so none is marked from memory. */
export async function classOf(assignment, size) {
  const terms = [
    "rooms",
    "floor",
    "balcony",
    "heating",
    "built",
    "km_to_centre",
    "poly(built, 2)",
    "area:log(km_to_centre + 1)",
    "photos",
  ];
  const files = [];
  for (let i = 1; i <= size; i++) {
    const withOptions = (options) => (response) => ({
      scene: { options: { ...response.scene.options, ...options(response.scene.options) } },
    });
    const model = (learner, formula, options) => ({ models: [{ name: `Try ${i % 7}`, learner, formula, options }] });
    const features = ["area", ...terms.filter((_, j) => ((i * 37) >> j) & 1)].join(" + ");
    const contest = [
      model("linear", features, {}),
      model("linear", features, {}),
      model("tree", ".", { maxDepth: 3 + (i % 6) }),
      model("knn", "area + km_to_centre + built", { k: 1 + (i % 20) }),
    ][i % 4];
    const ways = {
      better: withOptions(() => model("linear", `poly(weight, 2)${i % 3 ? " + year" : ""}`, { ridge: i / 1e6 })),
      k: withOptions(() => ({ k: 1 + (i % 40) })),
      line: withOptions(({ line }) => ({ line: [line[0] + Math.sin(i), line[1]] })),
      contest: () => ({
        scene: { options: { part: "models", measure: "rmse", ...contest } },
        typed: String(70 + (i % 50)),
      }),
    };
    const wayFor = (id) =>
      ways[id] ??
      ["right", "mistaken", "right", "right", "mistaken", "right", "blank"][
        (i * id.length + id.charCodeAt(0) + (i >> 3)) % 7
      ];
    files.push(
      fileOf(
        await handInOf(assignment, studentNumber(i), wayFor),
        `${studentNumber(i).name}_${5000 + i}_assignsubmission_file/`,
      ),
    );
  }
  return files;
}
