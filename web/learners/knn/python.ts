import type { PythonFormula } from "../../engine/core.ts";
import type { Fitted, PythonCode } from "../learner.ts";
import { byScikitLearn, standardised } from "../scikit-learn.ts";

const ties =
  "# Where neighbours are equally far or a vote is tied, scikit-learn goes by row and class order, so it can differ from Chalkline.";

export function python({ options, classifies }: Fitted<"knn">, { columns }: PythonFormula): PythonCode {
  const name = classifies ? "KNeighborsClassifier" : "KNeighborsRegressor";
  const plain = {
    call: `${name}(${options.k}, metric="${options.distance}")`,
    imports: [`from sklearn.neighbors import ${name}`],
  };
  return {
    ...byScikitLearn(options.standardize ? standardised(plain) : plain, classifies, { before: ties }),
    columns: columns.filter(({ name }) => name !== "(Intercept)"),
  };
}
