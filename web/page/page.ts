// Navigation and the address bar, around one <chalkline-lab>.
import notices from "bundled:notices";
import { html, nothing, render } from "lit";
import type { AuthorElement } from "../author/author-element.ts";
import type { App } from "../element/app.ts";
import "../element/define.ts";
import { LabElement } from "../element/lab-element.ts";
import { failureText } from "../element/runner.ts";
import type { Lab } from "../labs/kit/lab.ts";
import { navigationPart } from "../labs/kit/parts.ts";
import { findLab, labs, openingLab } from "../labs/labs.ts";
import { type Activity, isActivity } from "../lesson/activity.ts";
import { storedIn } from "../lesson/opening.ts";
import { Progress } from "../lesson/progress.ts";
import type { Scene } from "../scene/scene.ts";
import { Address } from "./address.ts";
import { bake, bakedText } from "./baking.ts";
import { fitFrame, isFramed } from "./framing.ts";
import { Luggage } from "./luggage.ts";
import { addressOf, authorAddress, lessonAfter, navigation, overviewAddress } from "./navigation.ts";
import { overview } from "./overview.ts";
import { Shelf } from "./shelf.ts";

const luggage = new Luggage();
const app: App = {
  address: location.href.split("#")[0] ?? "",
  bake,
  saved: (scene) => luggage.noteSaved(scene),
  write(from) {
    void import("../author/define.ts").then(() => editor().start(from));
    address.flush();
    location.hash = authorAddress;
  },
  lessonAfter,
};

let current: Lab | undefined;
let complaint = "";
let author: AuthorElement | undefined;

function editor(): AuthorElement {
  void import("../author/define.ts");
  author ??= Object.assign(document.createElement("chalkline-author") as AuthorElement, { app });
  return author;
}

function attempt<T>(what: string, act: () => T): T | undefined {
  try {
    return act();
  } catch (error) {
    complaint = `${what} could not be opened as it was made. ${failureText(error)}`;
    return undefined;
  }
}

const baked = attempt("This file", () => (bakedText ? storedIn(bakedText) : undefined));
const address = new Address(baked);
const shelf = new Shelf(app, address, luggage);

function record(): void {
  if (!current) return;
  const { scene, lesson, activity } = shelf.elementFor(current);
  if (scene) address.write(scene, shelf.prepared.get(current), { lesson, activity });
}

function toggleProjector(): void {
  address.projector = !address.projector;
  record();
  draw();
}

/** The lecturers' activities that this page has been given, and the address of each. */
function activities(): Map<Activity, string> {
  const found = new Map<Activity, string>();
  if (isActivity(baked)) found.set(baked, "#activity=own");
  for (const [{ id }, { activity }] of shelf.visited) if (activity) found.set(activity, address.of(id, activity));
  return found;
}

function draw(): void {
  const element = current && shelf.elementFor(current);
  element?.toggleAttribute("projector", address.projector);
  const isWriting = location.hash === authorAddress;
  const title = isWriting ? "Write an activity" : (element?.activity ?? current?.about)?.title;
  document.title = title ? `${title} · Chalkline` : "Chalkline";
  const alone = element?.scene?.hidden.includes(navigationPart);
  render(
    html`${alone ? nothing : navigation(current ? addressOf(current.id) : location.hash, address.projector, toggleProjector)}
      <main>
        ${complaint ? html`<p class="lost" role="alert">${complaint}</p>` : nothing}
        ${element ?? (isWriting ? editor() : overview((each) => shelf.visited.get(each)?.scene, activities()))}
      </main>
      <footer>
        <details><summary>Chalkline runs wholly in this page and sends nothing anywhere. Licences and credits</summary><pre>${notices}</pre></details>
      </footer>`,
    document.body,
  );
}

const labIdOf = (place: Scene | Activity): string => (isActivity(place) ? place.steps[0]?.scene.lab : place.lab) ?? "";

function arrive(reloaded: boolean): void {
  address.arrive();
  const named = labs.find(({ id }) => id === new Map(address.parameters).get("lab"));
  const activity = attempt("This link", () => address.readActivity(named && shelf.visited.get(named)?.activity));
  const start = activity ?? baked;
  const wanted = new Map(address.parameters).get("lab") ?? (start && labIdOf(start));
  const isLab = ![overviewAddress, authorAddress].includes(location.hash);
  const lab = isLab ? (labs.find(({ id }) => id === wanted) ?? openingLab) : undefined;
  current = undefined;
  if (lab) {
    // A link to an activity opens it, but one that was left stays closed on a reload.
    const opens = activity && address.namesActivity && !history.state;
    const lesson = complaint ? undefined : (address.lesson ?? (opens ? new Progress(activity).resumeAt : undefined));
    Object.assign(shelf.elementFor(lab), { activity, lesson });
    shelf.open(lab, reloaded, (act) => attempt("This link", act));
  }
  current = lab;
  // A faulty link stays in the address, where it can be mended.
  if (!complaint) record();
  draw();
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof LabElement) || !target.scene || target.preview) return;
  luggage.noteChange(target.scene);
  if (target.lab !== current?.id) return;
  record();
  draw();
});

document.addEventListener("lesson", () => {
  complaint = "";
  record();
  draw();
});

document.addEventListener("navigate", (event) => {
  const scene = (event as CustomEvent<Scene | Activity>).detail;
  // An activity opens over the lab that it was dropped on.
  if (isActivity(scene)) return;
  event.preventDefault();
  shelf.elementFor(findLab(scene.lab)).scene = scene;
  luggage.noteChange(scene);
  if (scene.lab === current?.id) return;
  address.flush();
  location.hash = addressOf(scene.lab);
});

// Either may be about to leave this entry of the history.
for (const type of ["click", "input"]) {
  addEventListener(type, ({ target }) => target instanceof LabElement || address.flush(), { capture: true });
}

addEventListener("beforeunload", (event) => {
  address.flush();
  const { unsaved } = luggage;
  if ((unsaved && !address.holds(unsaved)) || author?.wouldLoseWork) event.preventDefault();
});

addEventListener("hashchange", () => {
  complaint = "";
  arrive(false);
  scrollTo(0, 0);
});

if (isFramed) fitFrame();
if (baked && !isActivity(baked)) {
  shelf.elementFor(findLab(baked.lab)).prepare(baked);
  luggage.noteChange(baked);
  luggage.noteSaved(baked);
}
arrive(history.state !== null);
