import type { About } from "../../lab/lab.ts";
import { type Prose, prose } from "../../text/rich.ts";

export const about: About = {
  title: "Support vector machines",
  chapter: "More learners",
  terms: "SVM, margin, support vectors, slack, hinge loss, kernel trick, radial, RBF, gamma, cost, maximal margin",
  summary: "Find the widest street between two classes, and bend it with a kernel.",
  tryThis: "Drag your line to widen the street. Then reveal the widest.",
  mainControls: ["reveal", "cost", "gamma", "height"],
};

export const tryThis = {
  lift: "Lower the lift and raise it again. Drag the picture to turn it.",
  kernels: "Take γ from small to large, and watch the boundary break into islands.",
};

export const support = (standardize: boolean): Prose =>
  prose`The dashed kerbs are where $f(x) = \pm 1$, and the **margin** is the distance from the boundary to either. Only the ringed points, on a kerb or
past it, hold the street in place. ${
    standardize
      ? "Here the features are standardised, and every point helps to set their standard deviations. So moving any other point still changes the margin a little."
      : "Any other can be moved or removed, and nothing changes until it reaches a kerb."
  }`;

export const flat = (target: string): string =>
  `At this cost, no line helps to predict “${target}”. The best w is 0, so every point gets the same score, and there is no margin.`;

export const cost = prose`A point that is past its kerb has a **slack**, and each unit of slack costs $C$. A large $C$ narrows the street to please a few points. A small one lets many
in, and is steadier. $f(x)$ is a score in margins, and not a probability.`;

export const lift = prose`No line can cut out a ring. But give each point a height, its squared distance from the middle, and a flat sheet can pass between the low and the high.
Seen from above, its edge is the curve on the map. A **kernel** gets the effect of such extra features without ever working them out.`;

export const gamma = prose`With the radial kernel, each support vector raises a bump around itself, and $f(x)$ adds them up. A small $\gamma$ makes the bumps wide, and the boundary smooth.
A large one makes them narrow, until each point has an island of its own.`;
