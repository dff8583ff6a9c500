import { printError } from "../code/python.ts";
import { lines } from "../code/text.ts";
import type { PythonCode } from "./learner.ts";

export interface Estimator {
  call: string;
  imports: string[];
}

export const standardised = ({ call, imports }: Estimator): Estimator => ({
  call: `make_pipeline(StandardScaler(), ${call})`,
  imports: [
    ...imports,
    "from sklearn.pipeline import make_pipeline",
    "from sklearn.preprocessing import StandardScaler",
  ],
});

/** Fits the estimator as `model`, between any other lines. */
export const byScikitLearn = (
  { call, imports }: Estimator,
  classifies: boolean,
  { before, after }: { before?: string | false; after?: string },
): PythonCode => ({
  imports,
  fitting: lines(before, `model = ${call}`, "fitted = model.fit(X, y).predict(X)", printError(classifies), after),
  atProbe: `print(model.predict${classifies ? "_proba" : ""}(columns(probe)))`,
  guess: "guess = lambda X, y, new: (model.fit(X, y).predict(new), None)",
});
