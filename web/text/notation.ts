// Books write a model's coefficients as θ or as w. A course uses one, so the choice holds for the whole page.

export type Letter = "θ" | "w";

class Notation extends EventTarget {
  #letter: Letter = "θ";

  get letter(): Letter {
    return this.#letter;
  }

  set letter(letter: Letter) {
    if (letter === this.#letter) return;
    this.#letter = letter;
    this.dispatchEvent(new Event("change"));
  }
}

export const notation = new Notation();

const spared = new Set<string>();

/** A θ in the name of a student's column is no coefficient. */
export function spareNames(names: string[]): void {
  for (const name of names) if (/[θΘ]/.test(name)) spared.add(name);
}

function isInName(text: string, place: number): boolean {
  return [...spared].some((name) => {
    const start = text.lastIndexOf(name, place);
    return start >= 0 && place < start + name.length && !/[₀-₉ⱼᵀ]/.test(text.charAt(start + name.length));
  });
}

export const inNotation = (text: string): string =>
  notation.letter === "w"
    ? text.replace(/[θΘ]/g, (letter, place: number) => (isInName(text, place) ? letter : "w"))
    : text;

export const texInNotation = (tex: string): string =>
  notation.letter === "w"
    ? tex.replace(/\\theta(?![a-z])/gi, (name) => (name[1] === "T" ? "{\\mathbf{w}}" : "{w}"))
    : tex;
