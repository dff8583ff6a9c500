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

/** For a model that one function, with the arguments of `guess`, fits and uses. */
export const byFunction = (classifies: boolean, name: string, imports: string[], definition: string): PythonCode => ({
  imports,
  fitting: lines(`${definition}\n`, `fitted = ${name}(X, y, X)[0]`, printError(classifies)),
  atProbe: `print(${name}(X, y, columns(probe)))`,
  guess: `guess = ${name}`,
});

/** The last lines of such a function, which fit `model`. */
export const answering = (classifies: boolean): string =>
  `    model.fit(X, y)\n    return model.predict(new), ${classifies ? "model.predict_proba(new)[:, -1]" : "None"}`;
