import type { About } from "../../lab/lab.ts";
import { type Prose, plural, prose, strong } from "../../text/rich.ts";
import type { Result } from "./compute.ts";

export const about: About = {
  title: "Hyperplanes",
  chapter: "Classification",
  terms: "linear classifier, decision boundary, normal vector, weights, score, distance",
  summary: "What θ does to a point, a line or a plane that divides two classes.",
  tryThis: "Turn the arrow and slide the line until no point is ringed.",
  mainControls: ["theta0", "theta1", "theta2"],
};

export function progress({ fit, separable }: Result): Prose {
  const mistakes = fit.cases.mistakes.length;
  if (mistakes === 0)
    return prose`**Separated:** every point is on its own side. Many other boundaries would do as well.`;
  return prose`${strong(plural(mistakes, "mistake"))}, ringed. ${separable ? "Some other boundary makes none." : "These classes overlap or touch, so do not expect to get rid of them all."}`;
}

export const geometry = prose`The boundary is where the **score** $\Theta^{\top}x = \theta_0 + \theta_1 x_1 + \cdots + \theta_m x_m$ is 0. The arrow
  $(\theta_1 \ldots \theta_m)$ is perpendicular to it and points to class 1. $\theta_0$ shifts it without turning it. Multiplying every
  $\theta$ by the same positive number changes the scores but not the boundary; dividing a score by the arrow’s length gives the distance.`;

export const convention = prose`We predict 1 where $\Theta^{\top}x \ge 0$. Some notes flip this sign, which only turns the arrow round.`;

export const test = prose`A hyperplane **separates** the classes when $y_i \cdot \Theta^{\top}x_i > 0$ for every row. This test needs the labels
  to be **−1 and +1**, not 0 and 1: with $y_i = 0$ the product would always be 0. So here class 0 is written −1.`;
