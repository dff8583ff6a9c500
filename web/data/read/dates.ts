// Dates are labels here. Where their spelling leaves no doubt they become year-month-day, which sorts in time order.

const months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

type Order = "day first" | "month first";

function isoDate(text: string, order: Order): string | undefined {
  const parts = /^(\d{1,4}|[a-z]{3,9})[-./ ]+(\d{1,2}|[a-z]{3,9})[-./, ]+(\d{1,4})([T ].*\d.*)?$/i.exec(text);
  if (!parts) return undefined;
  const [, a = "", b = "", c = "", time = ""] = parts;
  const named = (part: string): boolean => /^[a-z]/i.test(part);
  let [year, month, day] = [c, b, a];
  if (/^\d{4}$/.test(a)) [year, day] = [a, c];
  else if (named(a) || (!named(b) && order === "month first")) [month, day] = [a, b];
  const number = named(month) ? months.indexOf(month.slice(0, 3).toLowerCase()) + 1 : Number(month);
  // A year of two digits could be in either century, so it is left as it is.
  const date = new Date(Date.UTC(Number(year), number - 1, Number(day)));
  if (date.getUTCMonth() !== number - 1 || date.getUTCDate() !== Number(day) || year.length % 2 === 1) return undefined;
  const twoDigits = (value: number): string => `${value}`.padStart(2, "0");
  return year.length === 4 ? `${year}-${twoDigits(number)}-${twoDigits(Number(day))}${time.replace("T", " ")}` : text;
}

/** Nothing unless every label is a date. `spelled` is missing if day and month could be either way round. */
export function asDates(labels: string[]): { spelled?: Map<string, string>; doubtful?: string } | undefined {
  // With the year first, both orders read alike.
  const orders: Order[] = labels.every((label) => /^\d{4}\D/.test(label))
    ? ["day first"]
    : ["day first", "month first"];
  const readings = orders.flatMap((order) => {
    const spelled = new Map<string, string>();
    for (const label of labels) {
      const date = isoDate(label, order);
      if (date === undefined) return [];
      spelled.set(label, date);
    }
    return [spelled];
  });
  const [first, second] = readings;
  if (!first || labels.length === 0) return undefined;
  const doubtful = second && labels.find((label) => first.get(label) !== second.get(label));
  return doubtful ? { doubtful } : { spelled: first };
}
