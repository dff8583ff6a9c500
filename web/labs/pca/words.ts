import type { About } from "../../lab/lab.ts";
import { prose } from "../../text/rich.ts";

export const about: About = {
  title: "Principal components",
  chapter: "No target",
  terms:
    "PCA, principal component analysis, unsupervised learning, dimension reduction, projection, eigenvector, loadings, scores, scree plot, biplot, compression",
  summary: "Say nearly the same with fewer columns.",
  tryThis: "Turn the line until the points are as spread out along it as they can be.",
  mainControls: ["angle", "kept", "k"],
};

export const tryThis = {
  cloud: "Keep two components, and turn the cloud until it looks flat.",
  many: "Switch standardising off, and see which column takes over.",
  digits: "Lower the number of components, until you can no longer read the digits.",
};

export const trade = prose`Each point casts a shadow on the line, at right angles. By Pythagoras, the variance of the shadows and the mean squared gap always add up to the same total.
So the line that keeps the most is also the one that loses the least. It is the first **principal component**.`;

export const regression = prose`Regression has a target, and makes the upright gaps small. Swap its two columns, and it gives another line. The first component treats the columns alike, and
makes the gaps at right angles small. It predicts nothing.`;

export const cloud = prose`The second component is the direction of most variance at right angles to the first, and so on. Keeping two lays each point on the plane that loses the least.
The rods reach two standard deviations each way.`;

export const biplot = prose`Each point is a row, placed by its **scores**. Each arrow is a column, placed by its **loadings**: its weights in the two components. A component may be turned
end for end without changing anything.`;

export const target = prose`The components are found without looking at any target. The first has the most variance, which need not be the variance that predicts what you care about.`;

export const compression = prose`A picture is a row of 64 pixels. Each component $v$ is a picture too, and any digit is the mean plus so much of each. Neighbouring pixels go together, so a few
scores can stand in for all 64. The pixels share one unit, and are not standardised.`;
