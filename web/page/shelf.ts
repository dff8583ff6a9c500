import type { App } from "../element/app.ts";
import type { LabElement } from "../element/lab-element.ts";
import type { Lab } from "../labs/kit/lab.ts";
import { parametersIn } from "../scene/link.ts";
import type { Address } from "./address.ts";
import { isFramed } from "./framing.ts";
import type { Luggage } from "./luggage.ts";

/** Does something that reads a link, and tells the student if the link is faulty. */
export type Attempt = <T>(act: () => T) => T | undefined;

/** The labs that have been opened. One that is left keeps its element, and so its scene and its undo history. */
export class Shelf {
  readonly visited = new Map<Lab, LabElement>();
  /** The lecturers' links that labs were opened by, which Reset goes back to. */
  readonly prepared = new Map<Lab, string>();
  readonly #app: App;
  readonly #address: Address;
  readonly #luggage: Luggage;

  constructor(app: App, address: Address, luggage: Luggage) {
    this.#app = app;
    this.#address = address;
    this.#luggage = luggage;
  }

  elementFor(lab: Lab): LabElement {
    const known = this.visited.get(lab);
    if (known) return known;
    const element = Object.assign(document.createElement("chalkline-lab") as LabElement, { app: this.#app });
    element.scene = { lab: lab.id };
    this.visited.set(lab, element);
    return element;
  }

  /** Opens the scene in the address. One that names only a lab means that lab as it was left. */
  open(lab: Lab, reloaded: boolean, attempt: Attempt): void {
    const element = this.elementFor(lab);
    const { parameters } = this.#address;
    const isBare = parameters.length <= 1 && parameters.every(([name, value]) => name === "lab" && value === lab.id);
    const isShown = element.scene && history.state && this.#address.names(element.scene);
    if (reloaded || !(isBare || isShown)) this.#read(lab, attempt);
    this.#luggage.bringTo(element, isBare && !reloaded);
  }

  #read(lab: Lab, attempt: Attempt): void {
    const [element, address] = [this.elementFor(lab), this.#address];
    const scene = attempt(() => address.read());
    const isLecturers = scene && !history.state && (isFramed || scene.hidden.length > 0);
    const start = address.prepared ?? (isLecturers ? location.hash : undefined);
    const isAtStart = start === location.hash;
    if (start && (isAtStart || start !== this.prepared.get(lab))) {
      this.prepared.set(lab, start);
      attempt(() => element.prepare(isAtStart ? scene : address.read(parametersIn(start))));
    }
    if (scene && !isAtStart) element.scene = scene;
    if (scene) this.#luggage.noteChange(scene);
  }
}
