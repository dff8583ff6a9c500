// A box shows the scene's value, but never writes over what is being typed.
import { noChange } from "lit";
import { Directive, directive, type PropertyPart } from "lit/directive.js";

class BoxText extends Directive {
  #box: HTMLInputElement | undefined;
  #text = "";
  #isTypedIn = false;

  render(_text: string): unknown {
    return noChange;
  }

  override update({ element }: PropertyPart, [text]: [string]): unknown {
    this.#text = text;
    if (!this.#box) this.#watch(element as HTMLInputElement);
    this.#show();
    return noChange;
  }

  #watch(box: HTMLInputElement): void {
    this.#box = box;
    box.addEventListener("input", () => {
      this.#isTypedIn = true;
    });
    // What was entered stays until the next drawing says what became of it. What cannot be used stays to be mended.
    box.addEventListener("change", () => {
      this.#isTypedIn = !box.validity.valid;
    });
    // The browser brings the focus back to a box that it complains of, and the next keys must not add to its text.
    box.addEventListener("invalid", () => {
      box.select();
      box.addEventListener("focus", () => box.select(), { once: true });
    });
    box.addEventListener("blur", () => {
      if (!this.#isTypedIn) return;
      this.#isTypedIn = false;
      this.#show();
    });
  }

  #show(): void {
    const box = this.#box;
    if (!box || this.#isTypedIn || box.value === this.#text) return;
    box.value = this.#text;
    // Tab selects a box's text so that typing replaces it, and writing to the box has undone that.
    if (box.type === "number" && box.matches(":focus")) box.select();
  }
}

/** For the `.value` of an input. */
export const boxText = directive(BoxText);
