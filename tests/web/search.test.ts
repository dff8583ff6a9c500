import { expect, test } from "vitest";
import { labs } from "../../web/labs/labs.ts";
import { searchOver } from "../../web/page/search.ts";

const search = searchOver(labs);
const idsFor = (query) => search(query).map(({ lab }) => lab.id);

test.each([
  ["ridge regression", "regularization"],
  ["k-nearest neighbours", "knn"],
  ["K nearest neighbors", "knn"],
  ["kmeans", "clustering"],
  ["gini", "tree"],
  ["random forest", "forest"],
  ["backprop", "network"],
  ["principle components", "pca"],
  ["naïve Bayes", "bayes"],
  ["regularization", "regularization"],
])("“%s” finds %s first", (query, id) => expect(idsFor(query)[0]).toBe(id));

test("“ROC curve” finds a lab that draws one", () => expect(idsFor("ROC curve").slice(0, 2)).toContain("workbench"));

test.each(labs.map(({ id, about }) => [about.title, id]))("“%s” finds itself first", (title, id) =>
  expect(idsFor(title)[0]).toBe(id),
);

test("what no lab covers finds nothing, and an empty query all", () =>
  expect([idsFor("quaternion"), idsFor(" ").length]).toEqual([[], labs.length]));
