import type { Table } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import { figure } from "../../text/numbers.ts";
import { tex } from "../../text/rich.ts";
import type { Block, Section, Some } from "../../view/blocks.ts";
import type { Fitted } from "../learner.ts";

type Discriminant = Fitted<"lda" | "qda">;

const headOf = ({ fit }: Discriminant): string[] => ["", ...fit.classes.map((name) => `${fit.target} = ${name}`)];

const line = (name: string, values: (number | undefined)[]): { cells: string[] } => ({
  cells: [name, ...values.map((value) => figure(value, 3))],
});

export async function summary(engine: Remote, fitted: Discriminant): Promise<Section[]> {
  const [{ priors, names }, shapes] = [fitted.state.gaussians, await engine.classShapes(fitted.fit.predictor)];
  const rows = names.map((name, j) => ({
    cells: [`${name}: mean, SD`, ...shapes.map(({ mean, sd }) => `${figure(mean[j])}, ${figure(sd[j], 3)}`)],
  }));
  const title = "Each column within each class";
  const aside =
    fitted.fit.model === "lda"
      ? "The classes share their spreads and correlations."
      : "Each class has its own correlations too.";
  return [
    {
      id: "classes",
      title,
      wide: true,
      blocks: [
        { table: { caption: title, head: headOf(fitted), rows: [line("Prior", [...priors]), ...rows] } },
        { aside },
      ],
    },
  ];
}

export async function arithmetic(engine: Remote, fitted: Discriminant, row: Table): Promise<Some<Block>> {
  const { priors, densities, products } = await engine.classDensities(row, fitted.fit.predictor);
  const rows = [
    line("Prior", [...priors]),
    line(
      "× density",
      densities.map(([value]) => value),
    ),
    line(
      "= product",
      products.map(([value]) => value),
    ),
  ];
  return [
    { table: { caption: "The prior, times the density", head: headOf(fitted), rows } },
    { math: [tex`p_k = \text{product}_k \big/ \textstyle\sum_j \text{product}_j`] },
  ];
}
