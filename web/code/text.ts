// Laying out a script, in R or in Python.

/** Items with commas between, broken into lines. */
export function wrapped(items: string[], indent: string): string {
  const lines = [""];
  for (const item of items) {
    if (`${lines.at(-1)}${item}`.length > 92) lines.push("");
    lines[lines.length - 1] += `${item}, `;
  }
  const text = lines
    .map((line) => line.trimEnd())
    .join(`\n${indent}`)
    .slice(0, -1);
  return lines.length > 1 ? `\n${indent}${text}` : text;
}

/** R and Python both read JSON's strings. */
export const literal = (text: string): string => JSON.stringify(text);

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n\n");

export const script = (...parts: (string | false | undefined)[]): string => `${paragraphs(...parts)}\n`;

export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("\n");
