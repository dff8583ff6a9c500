import type { Note } from "./findings.ts";
import type { Row } from "./options.ts";
import { quoted } from "./wording.ts";

/** A distinct name for each of the `used` columns. */
export function namesFrom(header: Row | undefined, used: number[], notes: Note[]): string[] {
  const given = used.map((j) => String(header?.cells[j] ?? "").replaceAll("\n", " "));
  const taken = new Set(given);
  const seen = new Set<string>();
  return given.map((name, k) => {
    const place = (used[k] as number) + 1;
    let unique = name;
    if (name === "" || seen.has(name)) {
      unique = name === "" ? `column ${place}` : `${name} ${place}`;
      while (taken.has(unique)) unique += "′";
      taken.add(unique);
      if (header)
        notes.push({
          kind: "name",
          text: `In row ${header.number}, column ${place} ${name === "" ? "has no name" : `repeats the name ${quoted(name)}`}, so it is called ${quoted(unique)}.`,
        });
    }
    seen.add(name);
    return unique;
  });
}
