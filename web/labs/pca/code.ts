import project from "cpp:unsupervised/explain_components.cpp#project_on_line";
import rebuild from "cpp:unsupervised/explain_components.cpp#rebuild_rows";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  {
    ...project,
    says: prose`The variance along a direction $u$ is $u^{\top} S u$, where $S$ is the covariance matrix. The first component makes it largest.`,
  },
  {
    ...rebuild,
    says: prose`Scores are the rows times the loadings. Multiplying back gives the nearest that $k$ components can come.`,
  },
];
