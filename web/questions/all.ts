import { choice } from "./choice/kind.ts";
import { contest } from "./contest/kind.ts";
import { formula } from "./formula/kind.ts";
import { goal } from "./goal/kind.ts";
import type { Kind } from "./kind.ts";
import { multiple } from "./multiple/kind.ts";
import { number } from "./number/kind.ts";
import { predict } from "./predict/kind.ts";
import { word } from "./word/kind.ts";
import { written } from "./written/kind.ts";

/** In the order of the editor's menu. */
export const kinds: Record<string, Kind> = { goal, number, formula, predict, choice, multiple, word, written, contest };
