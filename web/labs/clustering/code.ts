import linkage from "cpp:unsupervised/hierarchy.cpp#to_union";
import lloyd from "cpp:unsupervised/k_means.cpp#lloyd";
import spreadOut from "cpp:unsupervised/k_means.cpp#spread_out_centres";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  {
    ...lloyd,
    says: prose`k-means: assign and move, until no point changes sides. Past 500 rows, the engine skips the points that cannot have changed, and gets the same clusters.`,
  },
  {
    ...spreadOut,
    says: prose`k-means++: a point’s chance of being the next centre is its squared distance from the nearest so far.`,
  },
  {
    ...linkage,
    says: prose`The four linkages. Each works out the distance to a new group from the distances to its two halves.`,
  },
];
