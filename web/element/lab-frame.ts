// A whole lab on the screen, with what is opened over it: a dialog, an enlarged plot, the parts that a step folds away.
import { html, type LitElement, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Activity } from "../activity/activity.ts";
import { type Emphasis, listIn } from "../lab/emphasis.ts";
import type { RunningLab } from "../runtime/running-lab.ts";
import type { Scene } from "../scene/scene.ts";
import { notation } from "../text/notation.ts";
import type { App } from "../ui/app.ts";
import { allowDrop, DialogSlot } from "../ui/dialogs/slot.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { LaggingSections } from "../ui/view/sections.ts";
import { highlightTerm, pointAtTerm } from "../ui/view/terms.ts";
import { type Notice, present } from "../view/blocks.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { enlarged } from "./enlarged.ts";
import { handleKey } from "./keys.ts";
import { type LabChrome, layout } from "./layout.ts";

interface Framed extends LitElement {
  readonly running: RunningLab | undefined;
  emphasis: Emphasis | undefined;
  within: LabChrome["within"];
  app: App | undefined;
  workspace: Workspace;
}

interface Contents extends Pick<LabChrome, "notes" | "lesson"> {
  fault: string | undefined;
  openFile(place: Scene | Activity): void;
}

export class LabFrame {
  readonly #element: Framed;
  readonly #redraw = (): void => this.#element.requestUpdate();
  readonly #dialog = new DialogSlot(this.#redraw);
  readonly #sections = new LaggingSections(this.#redraw);
  #showsWhole = false;
  #enlarged: string | undefined;

  constructor(element: Framed) {
    this.#element = element;
    element.addController(this);
  }

  hostUpdate(): void {
    const { running, emphasis } = this.#element;
    if (running && emphasis) running.emphasis = this.#showsWhole ? { ...emphasis, shows: undefined } : emphasis;
    this.#sections.follow(running);
    if (this.#dialog.name) void import("./define-extras.ts");
  }

  hostUpdated(): void {
    const spotlight = this.#element.running?.plotGroup.spotlight;
    if (spotlight) highlightTerm(this.#element.renderRoot, spotlight);
  }

  hostDisconnected(): void {
    this.#enlarged = undefined;
  }

  enlarge(plot: string | undefined): void {
    this.#enlarged = plot;
    this.#redraw();
  }

  /** The lab is drawn afresh, so the button that may have done it is a new one. */
  async notationChanged(): Promise<void> {
    const element = this.#element;
    const wasPressed = element.shadowRoot?.activeElement?.matches(".notation");
    this.#redraw();
    await element.updateComplete;
    if (wasPressed) element.renderRoot.querySelector<HTMLElement>(".notation")?.focus();
  }

  #chrome({ notes, lesson }: Contents): LabChrome {
    const { within, app, emphasis } = this.#element;
    const toggle = (): void => {
      this.#showsWhole = !this.#showsWhole;
      this.#redraw();
    };
    return {
      // Data brought into a lesson would be lost on leaving it.
      dialogs: present([within !== "lesson" && "import", "export", !!app && "share"] as const),
      open: (name) => this.#dialog.show(name),
      canKeep: !!app && !within,
      whole: emphasis &&
        listIn(emphasis) && { isShown: this.#showsWhole, toggle: emphasis.asks === "marked" ? undefined : toggle },
      ...{ within, notes, lesson },
    };
  }

  draw(contents: Contents): TemplateResult {
    const [{ running, within, app, workspace }, { fault, openFile }] = [this.#element, contents];
    const point = (event: PointerEvent): void => pointAtTerm(event, running?.plotGroup);
    const receive = (event: DragEvent | ClipboardEvent): void =>
      this.#dialog.receive(event, within !== "lesson" && !running?.scene.hidden.includes("button:import"));
    const notice: Notice = fault ? { tone: "warn", text: fault } : { tone: "info", text: "Fetching the data…" };
    const isBusy = !fault && ((running?.busy ?? true) || this.#sections.areFirstDue || workspace.records?.isSaving);
    return html`<div class="lab ${within ? "within" : ""}" lang="en" tabindex="-1" data-state=${isBusy ? "busy" : "ready"}
      @pointerover=${point} @pointerout=${point} @keydown=${(event: KeyboardEvent) => handleKey(event, running)}
      @dragover=${allowDrop} @drop=${receive} @paste=${receive}>
      ${
        fault || !running
          ? html`<div role="status">${noticesOf([notice])}</div>`
          : keyed(running, keyed(notation.letter, layout(running, this.#sections, this.#chrome(contents))))
      }
      ${running ? enlarged(running, this.#enlarged, () => this.enlarge(undefined)) : nothing}
      ${running ? this.#dialog.draw(running, app, openFile) : nothing}
    </div>`;
  }
}
