import { range } from "d3-array";
import type { About } from "../../lab/lab.ts";
import { figuresApart } from "../../text/numbers.ts";
import { type Prose, plural, prose } from "../../text/rich.ts";
import type { Result, Steps } from "./compute.ts";

export const about: About = {
  title: "Clustering",
  chapter: "No target",
  terms:
    "unsupervised learning, k-means, k-means++, centroid, elbow, silhouette, hierarchical, agglomerative, dendrogram, linkage",
  summary: "Find groups in rows that have no labels.",
  tryThis: "Drag the centres anywhere. Then press Play, to assign and move.",
  mainControls: ["k"],
};

export const tryThis = {
  number: "Drag k. Where does the sum of squares stop falling fast?",
  tree: "Drag the cut up and down. Then try each linkage on the moons.",
};

export function whatHappened({ step, changed, within, settled }: Steps): Prose {
  if (step === 0) return prose`**Start.** The centres are placed, and no point belongs to any yet.`;
  if (step === 1) return prose`**Assign.** Each point joins its nearest centre.`;
  if (step % 2 === 0)
    return prose`**Move.** Each centre goes to the mean of its points.${step === within.length ? " The rounds have run out." : ""}`;
  if (settled && step === within.length)
    return prose`**Settled.** No point changes sides, so no centre will move again.`;
  return prose`**Assign.** ${plural(changed, "point")} ${changed === 1 ? "changes" : "change"} to a nearer centre.`;
}

export function emptyClusters({ sizes, step }: Steps): string | false {
  const empty = range(sizes.length)
    .filter((c) => sizes[c] === 0)
    .map((c) => c + 1);
  if (step === 0 || empty.length === 0) return false;
  return `No point is nearest to ${empty.length === 1 ? "centre" : "centres"} ${empty.join(", ")}. An empty cluster has no mean to move to.`;
}

export function badStart({ best }: Result, { within, step }: Steps): Prose | false {
  const [end = 0, least = end] = [within.at(-1), best?.withinSS];
  if (step < within.length || end <= 1.01 * least + 1e-9 * (best?.totalSS ?? 0)) return false;
  const [own = "", other = ""] = figuresApart([end, least], 3);
  return prose`This is only a **local minimum**. It ends at $W$ = ${own}, and the best of ten other starts reaches ${other}.`;
}

export const lloyd = prose`Both steps can only lower $W$: a point changes only to a nearer centre, and the mean is the place with the least sum of squares. So k-means always
settles, but where depends on the start. **k-means++** draws each starting centre from the points that are far from those before it.`;

export const units = prose`Distance adds up the columns, so a column with large numbers drowns the others. Standardising gives each the same say. k-means looks for round clusters, and so
cuts through long or curved ones.`;

export const elbow = prose`The least possible $W$ falls with every extra cluster, so it cannot choose $k$. Look for the **elbow**, after which it falls slowly. A row’s **silhouette** compares its mean
distance $a$ from its own cluster with $b$, from the next nearest. Near 1 it is well placed, and below 0 it is nearer to the other.`;

export const linkages = {
  complete: "their farthest two points",
  single: "their nearest two points",
  average: "the mean over all pairs of their points",
  ward: "how much joining them would raise the sum of squares",
};

export const hierarchy = prose`Every row starts alone, and the two nearest groups are joined, again and again. The height of a join is their distance, so a long stem marks a well-separated
group. Only heights mean anything: rows that stand side by side need not be alike.`;
