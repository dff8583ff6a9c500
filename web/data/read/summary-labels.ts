// The figures that a spreadsheet's user puts under a column, and the labels that they go by.
import { deviation, max, mean, median, min, sum } from "d3-array";

/** Each value that it could have: a spread is worked out in several ways. */
export type Statistic = (values: number[]) => (number | undefined)[];

export const total: Statistic = (values) => [sum(values)];
export const average: Statistic = (values) => [mean(values)];
export const count: Statistic = ({ length }) => [length];

const spread: Statistic = (values) => {
  const [n, sd = 0] = [values.length, deviation(values)];
  const deviations = [sd, sd * Math.sqrt((n - 1) / n)];
  return [
    ...deviations,
    ...deviations.map((each) => each ** 2),
    sd / Math.sqrt(n),
    (max(values) ?? 0) - (min(values) ?? 0),
  ];
};

export interface Summary {
  statistics: Statistic[];
  /** Max and Min are people's names too, and N is a label in many a column. */
  couldBeData: boolean;
}

const summary = (words: string, couldBeData: boolean, ...statistics: Statistic[]): Summary & { label: RegExp } => ({
  label: new RegExp(`^((grand|class|column|overall) )?(${words})[.:]*$`, "iu"),
  couldBeData,
  statistics,
});

const summaries = [
  summary(
    "(sub-?)?total[es]?|totaal|sum(s|me|ma|a)?|somm[ae]|gesamt|insgesamt|(gesamt|zwischen)(summe|ergebnis)|yhteensä|razem|toplam|итого|всего|合計|合计|总计|합계",
    false,
    total,
  ),
  // As a spreadsheet names the subtotal of a group.
  summary(".+ (total|ergebnis)", true, total),
  summary("overall|all", true, total, average),
  summary("mean|average|avg|mittelwert|durchschnitt|moyenne|m[eé]dia|promedio|gemiddelde|平均", false, average),
  summary(
    "s\\.?d|(st|std|standard)\\.? ?(dev(iation)?|err(or)?)?|standardabweichung|varian(ce|z)|[eé]cart.type",
    false,
    spread,
  ),
  summary("s\\.?e\\.?m?|var|range", true, spread),
  summary("m[eé]diane?", false, (values) => [median(values)]),
  summary("min(imum)?|lowest", true, (values) => [min(values)]),
  summary("max(imum)?|highest", true, (values) => [max(values)]),
  summary("count|n|anzahl", true, count),
];

/** If the label is just a word for a summary. */
export const summaryCalled = (label: string): Summary | undefined =>
  label.length < 60 ? summaries.find((each) => each.label.test(label)) : undefined;
