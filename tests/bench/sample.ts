function generator(seed) {
  let state = seed;
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()) };
}

/** Correlated 0.5 with the others; then every fourth is skewed, and the one after it is rounded into ties. */
function awkward(own, shared, j) {
  const z = (own + shared) / Math.SQRT2;
  return [z, Math.exp(0.8 * z) - 1, Math.round(1.5 * z), z][j % 4];
}

/**
 * One column after another: the features, a noisy linear signal, and a label, which is whether the signal is above 0.
 * The features are standard normal unless the `shape` is "tied", in five values, or "awkward", when the rows are also sorted by label.
 * With `classes`, the label is the highest of so many scores, and with `levels` the first feature is the code of a category.
 */
export function sample({ rows, features, shape, classes = 0, separated = false, levels = 0 }) {
  const { uniform, normal } = generator(1);
  const draw = (length, size) => Array.from({ length }, () => size * normal());
  const weights = Array.from({ length: classes || 1 }, () => draw(features, 2 / Math.sqrt(features)));
  const effects = draw(levels, 0.5);
  const all = Array.from({ length: rows }, () => {
    const shared = normal();
    const x = draw(features, 1).map((z, j) =>
      shape === "tied" ? Math.floor(5 * uniform()) : shape === "awkward" ? awkward(z, shared, j) : z,
    );
    if (levels) x[0] = Math.floor(levels * (shape === "awkward" ? uniform() ** 2 : uniform()));
    const termOf = (each, j) => (levels && j === 0 ? effects[x[0]] : each * (shape === "tied" ? x[j] - 2 : x[j]));
    const scores = weights.map((own) => own.reduce((sum, each, j) => sum + termOf(each, j), separated ? 0 : normal()));
    return [...x, scores[0], classes ? scores.indexOf(Math.max(...scores)) : Number(scores[0] > 0)];
  });
  if (shape === "awkward") all.sort((a, b) => a.at(-1) - b.at(-1) || a[0] - b[0]);
  return new Float64Array(rows * (features + 2)).map((_, i) => all[i % rows][Math.floor(i / rows)]);
}

export const keyOf = ({ rows, features, shape, classes, separated, levels, spelling }) =>
  [rows, features, shape, classes, separated, levels, spelling].join("-");

/** The features as a file, to four decimals. With "dates", the first is a date and the next four are labels. */
export function csvOf(request) {
  const { rows, features, spelling } = request;
  const values = sample(request);
  const words = ["north", "south", "east", "west", "New Town", "harbour", "old quarter"];
  const cell = (row, j) => {
    const value = values[j * rows + row];
    if (spelling === "dates" && j === 0)
      return new Date(1.6e12 + Math.round(400 * value) * 864e5).toISOString().slice(0, 10);
    if (spelling === "dates" && j < 5) return words[Math.floor(Math.abs(997 * value)) % words.length];
    const text = Number.isInteger(value) ? `${value}` : value.toFixed(4);
    return spelling === "commas" ? text.replace(".", ",") : text;
  };
  const line = (cellAt) =>
    Array.from({ length: features }, (_, j) => cellAt(j)).join(spelling === "commas" ? ";" : ",");
  return `${[line((j) => `x${j + 1}`), ...Array.from({ length: rows }, (_, row) => line((j) => cell(row, j)))].join("\n")}\n`;
}

/** The k-NN map has this many cells each way, from −3 to 3. */
export const mapCells = 256;
