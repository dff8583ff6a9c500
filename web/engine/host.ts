// What the page does for the C++: see cpp/core/host.hpp.
interface Pattern {
  text: string;
  isFixed: boolean;
  ignoresCase: boolean;
  isGlobal: boolean;
}

export type Progress = (share: number) => void;

/** R's names for kinds of character, within brackets. */
const named: Record<string, string> = {
  alpha: "A-Za-z",
  alnum: "A-Za-z0-9",
  digit: "0-9",
  lower: "a-z",
  upper: "A-Z",
  space: "\\s",
  punct: "!-/:-@[-`{-~",
};

function compiled({ text, isFixed, ignoresCase, isGlobal }: Pattern): RegExp | undefined {
  const source = isFixed
    ? text.replace(/\W/g, "\\$&")
    : text.replace(/\[:(\w+):\]/g, (whole, name) => named[name] ?? whole);
  try {
    return new RegExp(source, `s${ignoresCase ? "i" : ""}${isGlobal ? "g" : ""}`);
  } catch {
    return undefined;
  }
}

export const hostWith = (reportProgress: Progress): object => ({
  reportProgress,
  search(pattern: Pattern, texts: string[]): number[] | undefined {
    const expression = compiled(pattern);
    return expression && texts.map((text) => Number(expression.test(text)));
  },
  replace(pattern: Pattern, replacement: string, texts: string[]): string[] | undefined {
    const expression = compiled(pattern);
    const literal = replacement.replaceAll("$", "$$$$");
    const template = pattern.isFixed
      ? literal
      : literal.replace(/\\(.)/g, (_, sign) => (/[1-9]/.test(sign) ? `$0${sign}` : sign));
    return expression && texts.map((text) => text.replace(expression, template));
  },
});

/** Says how much of some work is done, and how much will be once the next call to the engine is. */
export type Steps = (share: number, next?: number) => void;
