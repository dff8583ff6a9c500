import type { About } from "../../lab/lab.ts";
import { prose } from "../../text/rich.ts";

export const about: About = {
  title: "Curved boundaries",
  chapter: "Classification",
  terms: "non-linear decision boundary, polynomial features, ridge, regularisation, penalty",
  summary: "Squares, products and powers let logistic regression draw curves.",
  tryThis: "Switch the squares off and on. Then try the spirals, with higher powers.",
  mainControls: ["squares", "degree"],
};

export const stillLinear = prose`The model is still $\Pr(y = 1) = g(\Theta^{\top}x)$, and its boundary is still flat: flat in the space that has an
  axis for every term. Seen on the two original axes it is curved. The squares give circles and ellipses, the product lets them
  tilt and solves XOR, and higher powers can draw almost anything.`;

export const ridge = prose`With many terms the fit can wind round every stray point, and soon separates the training rows. A **ridge penalty** adds
  $\tfrac{\lambda}{2}\sum \theta_j^2$ to the loss, so a large coefficient must earn its place. The boundary smooths as $\lambda$ grows.`;

export const typedNames =
  "In your own terms, the two features are called x1 and x2, and arithmetic goes inside I(), as in I(x1 / x2).";

export const addRidge = "Add a ridge penalty";
