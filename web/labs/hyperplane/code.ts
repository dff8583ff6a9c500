import project from "cpp:learners/logistic/boundary.cpp#project";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  {
    ...project,
    says: prose`The score of a point, the length of the arrow, the distance, and the nearest point on the boundary.`,
  },
];
