// The columns that each built-in data set opens on, for labs that ask the same kind of question.

/** One number against another. */
export const pairs = {
  auto: { x: "horsepower", y: "mpg" },
  "auto-sample": { x: "horsepower", y: "mpg" },
  penguins: { x: "flipper_length_mm", y: "body_mass_g" },
  iris: { x: "petal_length", y: "petal_width" },
  "four-points": { x: "x", y: "y" },
  "anscombe-1": { x: "x", y: "y" },
  "anscombe-2": { x: "x", y: "y" },
  "anscombe-3": { x: "x", y: "y" },
  "anscombe-4": { x: "x", y: "y" },
  wave: { x: "x", y: "y" },
};

/** A yes or no, given a number. */
export const questions = {
  auto: { feature: "weight", target: "mpg", answer: 23 },
  "auto-sample": { feature: "weight", target: "mpg", answer: 23 },
  penguins: { feature: "body_mass_g", target: "sex", answer: "male" },
  iris: { feature: "petal_length", target: "species", answer: "virginica" },
  blobs: { feature: "x1", target: "class", answer: "B" },
};

const generated = { x: "x1", y: "x2", target: "class" };

const shapes = {
  blobs: generated,
  circles: generated,
  moons: generated,
  xor: generated,
  spirals: generated,
  diagonal: generated,
};

/** Three classes or more, given two numbers. */
export const manyClassPlanes = {
  penguins: { x: "bill_length_mm", y: "bill_depth_mm", target: "species" },
  iris: { x: "petal_length", y: "petal_width", target: "species" },
  auto: { x: "weight", y: "horsepower", target: "origin" },
  "three-blobs": generated,
};

/** Any classes, given two numbers. */
export const classPlanes = { ...manyClassPlanes, ...shapes };

/** A yes or no, given two numbers. */
export const questionPlanes = {
  penguins: { ...manyClassPlanes.penguins, answer: "Chinstrap" },
  iris: { x: "petal_length", y: "sepal_width", target: "species", answer: "versicolor" },
  auto: { x: "weight", y: "year", target: "mpg", answer: 23 },
  ...shapes,
};

/** A number, given one number or two. */
export const valuePlanes = {
  auto: { x: "horsepower", y: "", target: "mpg" },
  penguins: { x: "flipper_length_mm", y: "", target: "body_mass_g" },
  iris: { x: "petal_length", y: "", target: "petal_width" },
  wave: { x: "x", y: "", target: "y" },
  hill: { x: "x1", y: "x2", target: "y" },
};
