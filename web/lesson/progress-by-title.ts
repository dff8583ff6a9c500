// Progress in a built-in lesson can be stored under its title and its steps' titles. This reads it by their ids.

export const progressPrefix = "chalkline.progress.1.";

/** The titles in such keys, whatever the lessons are called now. */
const titles = new Map(
  Object.entries({
    "chalkline/boundaries": "Bend the boundary",
    "chalkline/compare": "Which boundary, which features?",
    "chalkline/data": "Meet the data",
    "chalkline/gradient-descent": "Walk downhill",
    "chalkline/hyperplane": "A linear boundary",
    "chalkline/knn": "Ask the neighbours",
    "chalkline/least-squares": "Fit a line",
    "chalkline/logistic": "From a line to a probability",
    "chalkline/multiclass": "More than two classes",
    "chalkline/multiple-regression": "Many features, and categories",
    "chalkline/odds-ratio": "What a coefficient means",
    "chalkline/polynomial": "Curves from a linear model",
    "chalkline/tree": "Split and split again",
  }).map(([id, title]) => [progressPrefix + id, `${progressPrefix}${id} ${title}`]),
);

export const keyByTitle = (key: string): string | undefined => titles.get(key);

export const keyById = (stored: string): string | undefined => [...titles].find(([, key]) => key === stored)?.[0];

/** "1 Take a vote" has the id "take-a-vote". */
export const withStepIds = <Tally>(steps: Record<string, Tally>): Record<string, Tally> =>
  Object.fromEntries(
    Object.entries(steps).map(([name, tally]) => [
      name
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.slice(1)
        .join("-"),
      tally,
    ]),
  );
