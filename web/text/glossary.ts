// The course's terms, for labs and lessons alike.

export interface Term {
  /** As it is written in a sentence, the usual way first. */
  spellings: string[];
  /** $…$ is TeX. */
  meaning: string;
}

const term = (spellings: string, meaning: string): Term => ({ spellings: spellings.split(", "), meaning });

/** A lesson links to one by its key, as in `[RSS](#rss)`. */
export const glossary: Record<string, Term> = {
  activation: term("activation", "The bend that a unit of a network gives to its weighted sum, such as tanh or ReLU."),
  aic: term(
    "AIC, BIC",
    "A score for a fit that charges for each coefficient. Lower is better. BIC charges more than AIC.",
  ),
  backpropagation: term(
    "backpropagation",
    "Finding the slope of the loss for every weight of a network, by sending the error backwards through its layers.",
  ),
  bagging: term("bagging", "Averaging models that were each fitted to a resample of the rows."),
  baseline: term("baseline", "The group that the others are compared with."),
  basis: term(
    "basis function, basis functions",
    "A new column made from a feature, such as $x^2$, so that a linear model can bend.",
  ),
  bias: term("bias", "How far the mean of the fits to many samples is from the truth."),
  boosting: term("boosting", "Adding small models one after another, each fitted to what those before it got wrong."),
  bootstrap: term(
    "bootstrap",
    "Drawing new samples from the rows that we have, with repeats, to see how much an estimate varies.",
  ),
  boundary: term("boundary, boundaries", "The places where the prediction changes from one class to another."),
  category: term("category, categories", "A column whose values are labels, such as a country, and not amounts."),
  classifier: term("classifier, classifiers", "A model that predicts which class a row belongs to."),
  coefficient: term(
    "coefficient, coefficients",
    "One of the numbers $\\theta$ that a model multiplies its columns by. Fitting means choosing them.",
  ),
  component: term(
    "principal component, principal components",
    "A weighted sum of the columns with as much variance as it can have, at right angles to those before it.",
  ),
  confounder: term(
    "confounder",
    "A third variable that is tied to both the group and the outcome, and so distorts their comparison.",
  ),
  contour: term("contour, contours", "A line through the places that have the same height, as on a map."),
  converge: term("converge, converges", "To settle at a minimum, where the gradient has all but vanished."),
  correlation: term(
    "correlation",
    "How closely two columns follow a straight line together, from 0 for not at all to 1.",
  ),
  curvature: term("curvature", "How quickly the slope changes. The sharper the valley, the smaller the steps must be."),
  cv: term(
    "cross-validation, cross-validated",
    "The rows are dealt into parts, and each part is predicted by a model that was fitted without it. So the error is like that on new data.",
  ),
  degree: term("degree", "The highest power of $x$ in the model."),
  dendrogram: term("dendrogram", "A tree that shows which groups of rows were joined, and at what distance."),
  density: term(
    "density, densities",
    "How thickly a class’s rows lie around a place. It is not a probability, and can be above 1.",
  ),
  diverge: term("diverge, diverges", "To move ever further from the minimum, with the loss growing at each step."),
  dummy: term("dummy, dummies", "A column that is 1 for the rows with one label, and 0 for all others."),
  epoch: term("epoch, epochs", "One pass through all the training rows."),
  euclidean: term("Euclidean distance", "The length of the straight line between two points."),
  extrapolation: term("extrapolation", "Predicting at values of $x$ beyond those in the data."),
  "false-negative": term("false negative, false negatives", "A row that the model calls no, but that is really yes."),
  "false-positive": term("false positive, false positives", "A row that the model calls yes, but that is really no."),
  feature: term("feature, features", "A column that the prediction is made from, written $x$."),
  fold: term("fold, folds", "One of the parts into which cross-validation divides the rows."),
  forward: term("forward selection", "Start with no features, and keep adding the one that improves the model most."),
  gini: term("Gini", "The chance that two rows drawn from a set have different classes."),
  gradient: term("gradient", "The slope of the loss in each coefficient. It points the steepest way uphill."),
  "held-out": term("held-out, held out", "Kept away from the fit, so that it can stand for new data."),
  "hidden-layer": term(
    "hidden layer, hidden layers",
    "Units between a network’s inputs and its output. Each learns a feature for the next layer to use.",
  ),
  hyperplane: term(
    "hyperplane",
    "All the points whose score is 0. With one feature it is a point, with two a line, with three a plane.",
  ),
  impurity: term("impurity", "How mixed the classes are in a set of rows. It is 0 when they all belong to one."),
  information: term(
    "mutual information",
    "How much knowing one column tells about another, in any way at all. It is 0 if they are unrelated.",
  ),
  interaction: term(
    "interaction, interact",
    "The effect of one feature depends on another. A model gets it from their product.",
  ),
  intercept: term("intercept", "The prediction where every feature is 0."),
  interval: term(
    "95 % interval",
    "A range worked out so that, over many samples, 95 in 100 such ranges hold the true value.",
  ),
  "k-means": term(
    "k-means",
    "A way to find $k$ groups: each row joins its nearest centre, and each centre moves to the mean of its rows.",
  ),
  kernel: term("kernel, kernels", "A measure of how alike two rows are, which stands in for many extra features."),
  lasso: term("lasso", "A charge on the sizes of the coefficients, added to the loss. It can make them exactly 0."),
  leaf: term("leaf, leaves", "An end of the tree, and a box on the plot. All rows in it get the same prediction."),
  leak: term("leak", "A feature that was made from the answer, or after it, and so is not known when it is needed."),
  "least-squares": term("least squares", "Choosing the line or curve whose squared misses add up to the least."),
  leverage: term("leverage", "How far a row’s features are from the others’, and so how hard it can pull the fit."),
  local: term("local minimum", "A place that is lower than all around it, though perhaps not the lowest of all."),
  "log-loss": term(
    "log loss",
    "Minus the logarithm of the probability that the model gave to what really happened, averaged over the rows.",
  ),
  "log-odds": term("log-odds", "The natural logarithm of the odds. It is 0 at even odds, and can be any number."),
  loss: term("loss", "One number for how badly the model fits. Lower is better."),
  margin: term("margin", "The distance from a boundary to the edge of the street around it."),
  mean: term("mean", "The sum of the values, divided by how many there are."),
  median: term("median", "The middle value once they are sorted, or halfway between the middle two."),
  mse: term("MSE", "The mean squared error: the mean of the squared gaps between the truth and the prediction."),
  "normal-equations": term(
    "normal equations",
    "The equations whose solution has the least RSS. They say that no column is related to the residuals.",
  ),
  odds: term("odds", "How often something happens for each time that it does not, $p/(1 - p)$."),
  "odds-ratio": term(
    "odds ratio, odds ratios",
    "The odds in one group, divided by the odds in another. It is 1 if they do not differ.",
  ),
  oob: term("out-of-bag", "Predicted by just those trees of a forest whose samples left the row out."),
  outlier: term("outlier, outliers", "A point that lies far from the pattern of the others."),
  overfitting: term(
    "overfitting, overfits",
    "Following the chance pattern of these particular rows, at the cost of predicting new ones.",
  ),
  "p-value": term(
    "p-value, p-values",
    "How often chance alone would give an estimate this far from 0, if the true one were 0.",
  ),
  posterior: term("posterior, posteriors", "A class’s probability once the features have been seen."),
  precision: term("precision", "Of the rows that the model calls events, the share that really are."),
  prior: term("prior, priors", "A class’s probability before any feature has been seen."),
  probe: term("probe", "The ringed marker on the plot. It stands for a new case whose answer is not known."),
  pruning: term("pruning", "Growing a large tree, and then cutting off the splits that gain too little."),
  quartile: term("quartile, quartiles", "A value that has a quarter, a half or three quarters of the rows below it."),
  r2: term(
    "R²",
    "The share of the target’s variation that the model accounts for. 0 is no better than the mean, and 1 is a perfect fit.",
  ),
  recall: term("recall", "Of the rows that are events, the share that the model finds."),
  residual: term(
    "residual, residuals",
    "The observed $y$ minus the predicted $\\hat y$. It is positive for a point above the line.",
  ),
  ridge: term("ridge penalty", "A charge for large coefficients, added to the loss. $\\lambda$ says how heavy it is."),
  risk: term("risk", "The share of a group that has the event. It is a probability."),
  roc: term("ROC curve", "The share of events found against the share of false alarms, for every threshold."),
  rss: term("RSS", "The residual sum of squares: square every residual, and add them up."),
  scale: term("scaling", "Take away the column’s mean, and divide by its standard deviation."),
  sd: term("standard deviation, standard deviations", "A typical distance of the values from their mean."),
  se: term(
    "standard error, standard errors",
    "How far such a figure typically is from the truth, by the luck of which rows there are.",
  ),
  separable: term("separable", "Some boundary of this kind has every row on its right side."),
  sigmoid: term(
    "sigmoid",
    "The S-shaped function $g(z) = 1/(1 + e^{-z})$, which turns any number into one between 0 and 1.",
  ),
  silhouette: term("silhouette", "From −1 to 1: how much nearer a row is to its own cluster than to the next."),
  slope: term("slope", "How much the prediction changes when $x$ rises by 1."),
  softmax: term("softmax", "A single model for all the classes, whose probabilities always add up to 1."),
  standardise: term(
    "standardise, standardised, standardising",
    "To subtract a feature’s mean and divide by its standard deviation, so that its units no longer matter.",
  ),
  "step-size": term(
    "step size",
    "How far gradient descent moves for each unit of slope. It is also called the learning rate.",
  ),
  stochastic: term(
    "stochastic descent",
    "Gradient descent in which each step looks at only one row, or a few, drawn at random.",
  ),
  "support-vector": term(
    "support vector, support vectors",
    "A row on the edge of the street or past it. Only these decide the boundary.",
  ),
  target: term("target", "The column that a model tries to predict, written $y$."),
  test: term("test rows, test set, test error", "Rows that are kept back, to try the fitted model on."),
  threshold: term("threshold", "The probability from which the model answers yes."),
  training: term(
    "training error, training rows, training set",
    "The rows that a model is fitted to. A training error is measured on those same rows.",
  ),
  tss: term("TSS", "The total sum of squares: the RSS of a flat line at the mean of $y$."),
  variance: term("variance", "How much the fit changes from one sample to another."),
};

/** These have an everyday sense too, or are in every other sentence, so they are listed but never marked. */
const unmarked = ["mean", "feature", "target", "leaf", "slope", "degree", "category", "risk", "threshold"];

const bySpelling = new Map(
  Object.entries(glossary)
    .filter(([key]) => !unmarked.includes(key))
    .flatMap(([, each]) => each.spellings.map((spelling) => [spelling.toLowerCase(), each] as const)),
);

// A name in quotes, or within a longer word, is one of the user's.
const anyTerm = new RegExp(
  `(“[^”]*”|(?:${[...bySpelling.keys()].sort((a, b) => b.length - a.length).join("|")})(?![\\p{L}\\d_-])|[\\p{L}\\d_-]+)`,
  "giu",
);

/** The text in pieces, with the term that each is. A term is marked once, and added to `seen`. */
export function termsIn(text: string, seen: Set<Term>): [text: string, term?: Term][] {
  const pieces: [string, Term?][] = [];
  let start = 0;
  for (const { 0: word, index } of text.matchAll(anyTerm)) {
    const found = bySpelling.get(word.toLowerCase());
    if (!found || seen.has(found)) continue;
    seen.add(found);
    pieces.push([text.slice(start, index)], [word, found]);
    start = index + word.length;
  }
  return [...pieces, [text.slice(start)]];
}

/** The keys that a lesson links to. */
export const keysIn = (text: string): string[] => [
  ...new Set(Array.from(text.matchAll(/\]\(#([\w-]+)\)/g), ([, key]) => key as string)),
];
