// A predictor can be as large as its table, so the worker keeps the latest few and a call names them.

const most = 4;

/** An argument that is a predictor, or holds one. It comes with the predictor unless the worker has that. */
interface Reference {
  kept: number;
  isFit: boolean;
  predictor?: object;
}

export interface Packed {
  args: unknown[];
  /** All that the worker is to keep after this call. */
  keep: number[];
}

const has = <Key extends string>(value: unknown, key: Key): value is Record<Key, object> =>
  typeof value === "object" && value !== null && key in value;

/** The page's side. It serves one worker, which must get every call that it packs, in order. */
export function packer(): (args: unknown[]) => Packed {
  const ids = new WeakMap<object, number>();
  let count = 0;
  let keep: number[] = [];
  const pack = (argument: unknown): unknown => {
    const isFit = has(argument, "predictor");
    const predictor = isFit ? argument.predictor : argument;
    if (!has(predictor, "recipe")) return argument;
    const kept = ids.get(predictor) ?? ++count;
    ids.set(predictor, kept);
    const isThere = keep.includes(kept);
    keep = [kept, ...keep.filter((id) => id !== kept)];
    return { kept, isFit, ...(!isThere && { predictor }) } satisfies Reference;
  };
  return (given) => {
    const args = given.map(pack);
    keep = keep.slice(0, most);
    return { args, keep };
  };
}

/** The worker's side. */
export function unpacker(): (packed: Packed) => unknown[] {
  const predictors = new Map<number, object>();
  const unpack = (argument: unknown): unknown => {
    if (!has(argument, "kept")) return argument;
    const { kept, isFit, predictor } = argument as unknown as Reference;
    if (predictor) predictors.set(kept, predictor);
    return isFit ? { predictor: predictors.get(kept) } : predictors.get(kept);
  };
  return ({ args, keep }) => {
    const whole = args.map(unpack);
    for (const id of predictors.keys()) if (!keep.includes(id)) predictors.delete(id);
    return whole;
  };
}
