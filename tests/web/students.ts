// For each "compute a number" of the lessons, a student who works it out by hand from the rounded numbers on the page.
// `see` gives a number only if the step's text shows it.
import { engine } from "./support.ts";

const sum = (values) => values.reduce((total, value) => total + value);
const points = (see) => [1, 2, 3, 4].map((i) => [see(`x${i}`), see(`y${i}`)]);

/** Counts the triangles among the points nearest to the probe on the plot, whose axes are in standard deviations. */
function vote(see, { data: { name, ...sample }, options: { probe } }) {
  const [x, y, labels] = engine.generate(name, sample).columns.map(({ values }) => [...values]);
  const spread = (values) => Math.sqrt(sum(values.map((value) => (value - sum(values) / values.length) ** 2)));
  const far = (row) => Math.hypot((x[row] - probe[0]) / spread(x), (y[row] - probe[1]) / spread(y));
  const nearest = [...x.keys()].sort((a, b) => far(a) - far(b)).slice(0, see("k"));
  return nearest.filter((row) => labels[row] === "B").length / see("k");
}

export const students = {
  "Rows and columns": (see) => see("columns") - 2,
  "The median"(see) {
    const sorted = ["a", "b", "c", "d"].map(see).sort((a, b) => a - b);
    return (sorted[1] + sorted[2]) / 2;
  },
  "A line is a prediction": (see) => see("intercept") + see("slope") * see("x"),
  "Score the line": (see) => sum(points(see).map(([x, y]) => (y - see("intercept") - x) ** 2)),
  "How good is the best?": (see) => 1 - see("best_rss") / see("tss"),
  "Two features": (see) => see("theta0") + see("theta1") * see("hp") + see("theta2") * see("lb"),
  "A category": (see) => see("theta0") + see("theta2"),
  "Count the coefficients": (see) => see("numbers") + see("k") + see("j") - 1,
  "The score to beat": (see) => (100 * see("events")) / see("training_rows"),
  "Which mistakes?": (see) => (100 * see("true_positives")) / (see("true_positives") + see("false_negatives")),
  "Labels as numbers": (see) => see("theta0") - see("code") * see("-theta1"),
  "Take turns": (see) => (see("fold1") + see("fold2") + see("fold3")) / 3,
  "A rare class": (see) => 100 * (1 - see("events") / see("n")),
  "Add up the terms": (see) => see("theta0") - see("-theta1") * see("x") + see("theta2") * see("x") ** 2,
  "One step by hand": (see) =>
    see("theta1") - (see("rate") * sum(points(see).map(([x, y]) => (see("theta1") * x - y) * x))) / 4,
  "The score": (see) => see("theta0") + see("theta1") * see("probe1") + see("theta2") * see("probe2"),
  "The distance": (see) => see("score") / Math.hypot(see("theta1"), see("theta2")),
  "From score to probability": (see) => 1 / (1 + Math.exp(-see("z"))),
  "The price of a prediction": (see) => -Math.log(1 - see("p")),
  Odds: (see) => see("compared_yes") / see("compared_no"),
  "The odds ratio": (see) => (see("compared_yes") * see("baseline_no")) / (see("compared_no") * see("baseline_yes")),
  "Read the intercept": (see) => Math.exp(see("theta0")),
  "A feature that is a number": (see) => Math.exp(see("theta1")) ** see("rise"),
  "Inside or outside?": (see) => see("theta0") + see("probe1") ** 2 + see("theta4") * see("probe2") ** 2,
  "One against one": (see) => sum(Array.from({ length: see("N") }, (_, earlier) => earlier)),
  "Count the votes": (see) => Number(see("duel1") > 0.5) + Number(see("duel3") < 0.5),
  "All at once": (see) => Math.exp(see("z2")) / sum(["z1", "z2", "z3"].map((name) => Math.exp(see(name)))),
  "Take a vote": vote,
  "Shrink one by hand": (see) => Math.min(0, see("z") + see("amount")),
  "Turn it round": (see) => 1 / (1 + (see("prior1") * see("density1")) / (see("prior2") * see("density2"))),
  "Laplace’s cure": (see) => (see("count2") + see("extra")) / (see("total2") + see("levels") * see("extra")),
  "The price of a place": (see) => 1 - (see("theta1") * see("u") + see("theta2") * see("v") - see("-theta0")),
  "One unit by hand": (see) => see("w0") + see("w1") * see("input1") + see("w2") * see("input2"),
  "Send the error back": (see) => see("delta") * see("carried"),
  "Move a centre": (see) => (see("member1") + see("member2") + see("member3")) / see("size1"),
  "A score by hand": (see) => see("loading1") * (see("u") - see("mean1")) + see("loading2") * (see("v") - see("mean2")),
  "Take the average": (see) => (see("tree1") + see("tree2") + see("tree3")) / 3,
  "Add one small tree": (see) => see("score") + see("rate") * see("next_tree"),
  "A round of AdaBoost": (see) => 0.5 / see("wrong"),
  "What “nearest” means": (see) => Math.hypot(see("nearest1") - see("probe1"), see("nearest2") - see("probe2")),
  "How mixed is a box?": (see) => (2 * see("a") * see("b")) / (see("a") + see("b")) ** 2,
  "What a split gains": (see) =>
    see("impurity") -
    (see("left_rows") * see("left_impurity") + see("right_rows") * see("right_impurity")) / see("rows"),
  "A fair contest": (see) => (see("n") * (see("folds") - 1)) / see("folds"),
};
