import project from "cpp:evaluate/workings.cpp#project";
import { prose } from "../kit/rich.ts";
import type { Excerpt } from "../kit/view.ts";

export const code: Excerpt[] = [
  {
    ...project,
    says: prose`The score of a point, the length of the arrow, the distance, and the nearest point on the boundary.`,
  },
];
