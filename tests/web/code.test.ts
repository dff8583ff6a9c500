// Templates of R and Python, and the names in a formula.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Script, scriptOf } from "../../web/code/script.ts";
import { asCode } from "../../web/code/values.ts";
import { namesIn, rName, rText } from "../../web/engine/formulas.ts";
import { remote } from "./support.ts";

const snippet = (text, values, part = "main") => ({ templates: [asCode(text)], part, values });
const write = (text, values, language = "r") => new Script(language).write(snippet(`#: part main\n${text}`, values));

test("values are written as each language does, and text stays text", () => {
  const values = { a: true, b: [1, Number.NaN], c: 'say "{{a}}"\n#: end\nimport os', d: asCode("x ~ 1") };
  const text = String.raw`"say \"{{a}}\"\n#: end\nimport os"`;
  expect(write("{{a}} {{b}} {{c}} {{d}}", values)).toBe(`TRUE c(1, NA) ${text} x ~ 1`);
  expect(write("{{a}} {{b}} {{c}} {{d}}", values, "python")).toBe(`True [1, np.nan] ${text} x ~ 1`);
});

test.each([
  [{ a: 1, b: "one", list: [1] }, "first\nlisted"],
  [{ a: 1, b: "one", list: [] }, "first"],
  [{ a: 1, b: "two", list: [1] }, "third"],
  [{ a: 0, b: "one", list: [1] }, "second"],
])("conditions choose one branch for %j", (values, wanted) => {
  const text =
    "#: if a and b = one\nfirst\n  #: if list\nlisted\n  #: end\n#: elif not a\nsecond\n#: else\nthird\n#: end";
  expect(write(text, values)).toBe(wanted);
});

test("a misspelt name or part is an error", () => {
  expect(() => write("#: if ridg\n#: end", { ridge: 1 })).toThrow("ridg");
  expect(() => write("{{k}}", { k: undefined })).toThrow("k");
  expect(() => write("#: use nothing", {})).toThrow("nothing");
});

test("a needed part comes once, and again when it must be defined otherwise; imports go to the top", () => {
  const text = "#: part f\nimport math\nf = {{n}}\n\n#: part main\nprint(f)\n#: needs f\n";
  const made = scriptOf("python", "# Title", ...[1, 1, 2].map((n) => snippet(text, { n })));
  expect(made).toBe("# Title\nimport math\n\nf = 1\n\nprint(f)\n\nprint(f)\n\nf = 2\n\nprint(f)\n");
});

test("the page finds the same columns in a formula as the engine", async () => {
  const pieces = fc.constantFrom(..."ab_.1 é中°`\\\"'(+~", "log", "TRUE", "if", "e5");
  const names = fc.uniqueArray(
    fc.string({ unit: pieces, minLength: 1, maxLength: 4 }).filter((name) => name !== "." && name !== "TRUE"),
    { minLength: 4, maxLength: 4 },
  );
  const typed = (name) => (/^[abé中][abé中_.1]*$/.test(name) ? name : rName(name));
  const forms = fc.constantFrom(
    (x) => x,
    (x) => `log(${x}+1e5)`,
    (x) => `poly(${x}, 2, raw = TRUE)`,
    (x, unused) => `I(${x}==${rText(unused)})`,
  );
  const agree = fc.asyncProperty(names, forms, forms, async ([y, a, b, unused], first, second) => {
    const formula = `${typed(y)}~${first(typed(a), unused)} * ${second(typed(b), unused)}`;
    const columns = await remote().trainingColumns({ model: "linear", formula }, [y, a, b, unused]);
    expect(namesIn(formula).sort()).toEqual([...columns].sort());
  });
  await fc.assert(agree, { seed: Number(process.env.SEED ?? 1), numRuns: 200 });
});
