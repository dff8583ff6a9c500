import type { Remote } from "../../engine/remote.ts";
import { columnsFor } from "../../lab/derived.ts";
import type { Job } from "../assessment.ts";

/** The filter and the split's condition, as the engine read them; "" where there is none in force. */
export async function conditionsOf(
  engine: Remote,
  { analysis: { data, obstacle }, options }: Job,
): Promise<{ filter: string; condition: string }> {
  const spelled = async (text: string, isInForce: boolean): Promise<string> =>
    isInForce && text.trim() ? engine.frozenRule(columnsFor(data.uncoded, text), text) : "";
  return {
    filter: await spelled(options.filter, obstacle?.option !== "filter"),
    condition: await spelled(options.condition, !obstacle && options.split === "condition"),
  };
}
