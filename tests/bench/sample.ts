/** Standard normal features, then a noisy linear signal, then whether that is above 0: one column after another. */
export function sample(rows, features) {
  let state = 1;
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const all = new Float64Array(rows * (features + 2));
  const weights = Array.from({ length: features }, () => (2 * normal()) / Math.sqrt(features));
  for (let row = 0; row < rows; row++) {
    let signal = normal();
    for (const [j, weight] of weights.entries()) {
      all[j * rows + row] = normal();
      signal += weight * all[j * rows + row];
    }
    all[features * rows + row] = signal;
    all[(features + 1) * rows + row] = Number(signal > 0);
  }
  return all;
}

/** The k-NN map has this many cells each way, from −3 to 3. */
export const mapCells = 256;
