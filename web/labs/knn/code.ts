import scan from "cpp:learners/knn/neighbours.cpp#Neighbours::scan";
import between from "cpp:learners/knn/neighbours.hpp#between";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  {
    ...between,
    says: prose`The three distances. Standardising sets each weight to one over the feature’s standard deviation.`,
  },
  {
    ...scan,
    says: prose`The plain search. The k-d tree finds the same rows with fewer distances, and is tested against this.`,
  },
];
