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

export const inNotation = (text: string): string => (notation.letter === "w" ? text.replace(/[θΘ]/g, "w") : text);

export const texInNotation = (tex: string): string =>
  notation.letter === "w"
    ? tex.replace(/\\theta(?![a-z])/gi, (name) => (name[1] === "T" ? "{\\mathbf{w}}" : "{w}"))
    : tex;
