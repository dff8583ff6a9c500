import { range, sort, sum } from "d3-array";
import { at } from "../../core/lists.ts";
import type { Table } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import { withColumn } from "../../text/labels.ts";
import { figure, grouped, short } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import { type Block, present, type Section, type Some } from "../../view/blocks.ts";
import { type Fitted, rowNumberOf } from "../learner.ts";

type Svm = Fitted<"svm">;

export async function summary(_: Remote, { fit, state, report, classifies }: Svm): Promise<Section[]> {
  const hasTwo = state.classes === 2;
  const beyond = grouped(report.slacks.filter((slack) => slack > 0).length);
  const rows = present<string[]>([
    ["Rows", grouped(fit.n)],
    ["Support vectors", grouped(report.support.length)],
    hasTwo && ["Inside the margin, or beyond it", beyond],
    classifies && ["On the wrong side", grouped(fit.cases.mistakes.length)],
    state.classes > 2 && ["Machines, one for each pair of classes", grouped(state.machines.length)],
    !classifies && [`ε, in the units of ${fit.target}`, figure(report.tube, 3)],
    !classifies && ["Rows whose error is more than ε", beyond],
    state.kernel.kind !== "linear" && ["γ", short(state.kernel.gamma, 3)],
  ]);
  return [
    {
      id: "support",
      title: "The support vectors",
      blocks: [
        { table: { caption: "The support vectors", head: [], rows: rows.map((cells) => ({ cells })) } },
        {
          aside: classifies
            ? `Only they have a weight in the boundary. It gives no probabilities for “${fit.target}”.`
            : `An error in “${fit.target}” of less than ε costs nothing, so such a row is not a support vector.`,
        },
      ],
    },
  ];
}

export async function arithmetic(engine: Remote, svm: Svm, row: Table): Promise<Some<Block>> {
  const { fit, state, report } = svm;
  const { values, margins = values, scores = [] } = await engine.predict(fit, row);
  const names = fit.classes.map((name) => withColumn(fit.target, name));
  if (!margins) {
    const rows = names.map((name, k) => ({ cells: [name, short(scores[k])] }));
    return [{ table: { caption: "The machines’ votes", head: ["Class", "Pairs that it wins"], rows } }];
  }
  const [{ kernels, terms }, { weights, bias }] = [await engine.kernelTerms(row, fit.predictor), at(state.machines, 0)];
  const order = sort(range(terms.length), (i) => -Math.abs(at(terms, i)));
  const total = (name: string, value: number | undefined): string[] => [name, "", "", figure(value, 3)];
  const rows = present<string[]>([
    ...order
      .slice(0, 5)
      .map((i) => [
        `Row ${grouped(rowNumberOf(svm, at(report.support, i)))}`,
        ...[weights, kernels, terms].map((values) => figure(values[i], 3)),
      ]),
    order.length > 5 &&
      total(
        plural(order.length - 5, "other"),
        sum(order.slice(5), (i) => terms[i]),
      ),
    total("Intercept", bias),
    total(values ? "Prediction" : "Margin", margins[0]),
  ]);
  return [
    {
      table: {
        caption: "The terms, added up",
        head: ["Support vector", "Weight", "× kernel", "= term"],
        rows: rows.map((cells) => ({ cells })),
      },
    },
    !values && { aside: `A margin from 0 up means ${names[1]}. It is not a probability.` },
  ];
}
