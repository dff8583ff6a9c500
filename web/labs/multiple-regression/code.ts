import dummyColumn from "cpp:data/frame.cpp#dummy_column";
import byQr from "cpp:learners/glm/factorization.cpp#by_qr";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...dummyColumn, says: prose`Each level but the baseline becomes one column.` },
  {
    ...byQr,
    says: prose`From there on it is least squares, the same for one feature or many. A column that adds nothing to the earlier ones is noted, and left out.`,
  },
];
