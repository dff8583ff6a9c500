// The scripts of the labs that have no model, against the numbers on the page.
import Papa from "papaparse";
import { test } from "../browser/fixtures.ts";
import { expectClose, runScript } from "./languages.ts";

const penguins = { name: "penguins" };

// Each is a lab, its scene, a figure with one of its columns, and the same numbers in R and in Python.
const cases = {
  "k-means from a start": [
    "clustering",
    { options: { k: 3, standardize: false } },
    ["Sum of squares, by step", 1, -1],
    "within",
    "within",
  ],
  "the best k-means": [
    "clustering",
    { data: penguins, options: { view: "number", others: ["bill_depth_mm"] } },
    ["Sum of squares: find", 1, 1],
    "within",
    "within",
  ],
  silhouettes: [
    "clustering",
    { options: { view: "number" } },
    ["Each row’s silhouette", 2],
    "cluster::silhouette(cluster, dist(X))[, 3]",
    '__import__("sklearn").metrics.silhouette_samples(X, cluster)',
  ],
  ...Object.fromEntries(
    ["single", "complete", "average", "ward"].map((linkage) => [
      `${linkage} linkage`,
      [
        "clustering",
        { data: { name: "wine" }, options: { view: "tree", linkage, others: ["hue", "proline"] } },
        ["The cut leaves", 3],
        "heights",
        "heights",
      ],
    ]),
  ),
  "a line": ["pca", { data: penguins, options: { angle: -70 } }, ["At every angle", 1, 20], "along", "along"],
  "a scree plot": [
    "pca",
    { data: { name: "wine" }, options: { view: "many" } },
    ["Scree plot", 1],
    "sdev^2 / sum(sdev^2)",
    "sdev ** 2 / sum(sdev ** 2)",
  ],
  "a flattened cloud": [
    "pca",
    { data: penguins, options: { view: "cloud", kept: 2 } },
    ["Drag to turn", 1],
    "rebuilt[, 2]",
    "rebuilt[:, 1]",
  ],
  "a race in the valleys": [
    "gradient-descent",
    { options: { part: "race", loss: "two-valleys", step: 9 } },
    ["The loss J", 2, 9],
    "theta",
    "theta",
  ],
};

for (const [name, [id, scene, [figure, column, row], R, Python]] of Object.entries(cases)) {
  test(name, async ({ lab }, info) => {
    await lab.open(id, scene);
    const [, ...rows] = Papa.parse(await lab.exported(figure, "The numbers in a figure (CSV)"), {
      skipEmptyLines: true,
    }).data;
    const wanted = (row === undefined ? rows : [rows.at(row)]).map((cells) => Number(cells[column]));
    for (const [language, expression] of Object.entries({ R, Python })) {
      const text = `${await lab.exported(`Same in ${language}`, "This lab")}\ntheta = ${expression}`;
      expectClose((await runScript(language, text, info.outputDir)).theta.map(Number), wanted, language);
    }
  });
}
