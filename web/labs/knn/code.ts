import scan from "cpp:models/neighbours/neighbours.cpp#Neighbours::scan";
import between from "cpp:models/neighbours/neighbours.hpp#between";
import { prose } from "../kit/rich.ts";
import type { Excerpt } from "../kit/view.ts";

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
