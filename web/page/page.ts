// The entry of dist/chalkline.html: navigation and the address bar, around one <chalkline-lab>.
import "./warm-up.ts";
import notices from "bundled:notices";
import { html, nothing, render } from "lit";
import type { AuthorElement } from "../author/author-element.ts";
import type { App } from "../element/app.ts";
import "../element/define.ts";
import { LabElement } from "../element/lab-element.ts";
import { navigationPart } from "../element/parts.ts";
import { failureText } from "../element/runner.ts";
import type { Lab } from "../labs/kit/lab.ts";
import { findLab, labs, openingLab } from "../labs/labs.ts";
import { type Activity, isActivity } from "../lesson/activity.ts";
import { storedIn } from "../lesson/opening.ts";
import { Progress } from "../lesson/progress.ts";
import { parametersIn } from "../scene/link.ts";
import type { Scene } from "../scene/scene.ts";
import { Address } from "./address.ts";
import { bake, bakedText } from "./baking.ts";
import { fitFrame, isFramed } from "./framing.ts";
import { Luggage } from "./luggage.ts";
import { addressOf, authorAddress, lessonAfter, navigation, overviewAddress } from "./navigation.ts";
import { overview } from "./overview.ts";

/** A lab that is left keeps its element, and so its scene and its undo history. */
const visited = new Map<Lab, LabElement>();
/** The lecturer's links that labs were opened by. */
const prepared = new Map<Lab, string>();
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

function elementFor(lab: Lab): LabElement {
  const element = visited.get(lab) ?? Object.assign(document.createElement("chalkline-lab") as LabElement, { app });
  if (!visited.has(lab)) element.scene = { lab: lab.id };
  visited.set(lab, element);
  return element;
}

function record(): void {
  if (!current) return;
  const { scene, lesson, activity } = elementFor(current);
  if (scene) address.write(scene, prepared.get(current), { lesson, activity });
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
  for (const [{ id }, { activity }] of visited) if (activity) found.set(activity, address.of(id, activity));
  return found;
}

function draw(): void {
  const element = current && elementFor(current);
  element?.toggleAttribute("projector", address.projector);
  const isWriting = location.hash === authorAddress;
  const title = isWriting ? "Write an activity" : (element?.activity ?? current?.about)?.title;
  document.title = title ? `${title} · Chalkline` : "Chalkline";
  const alone = element?.scene?.hidden.includes(navigationPart);
  render(
    html`${alone ? nothing : navigation(current ? addressOf(current.id) : location.hash, address.projector, toggleProjector)}
      <main>
        ${complaint ? html`<p class="lost" role="alert">${complaint}</p>` : nothing}
        ${element ?? (isWriting ? editor() : overview((each) => visited.get(each)?.scene, activities()))}
      </main>
      <footer>
        <details><summary>Chalkline runs wholly in this page and sends nothing anywhere. Licences and credits</summary><pre>${notices}</pre></details>
      </footer>`,
    document.body,
  );
}

/** Opens the scene in the address. One that names only a lab means that lab as it was left. */
function open(lab: Lab, reloaded: boolean): void {
  const element = elementFor(lab);
  const { parameters } = address;
  const wanted = new Map(parameters).get("lab") ?? lab.id;
  const bare = parameters.length <= 1 && wanted === lab.id && (parameters[0]?.[0] ?? "lab") === "lab";
  const shown = element.scene && history.state && address.names(element.scene);
  if (reloaded || !(bare || shown)) {
    const scene = attempt("This link", () => address.read());
    const isPrepared = !history.state && (isFramed || !!scene?.hidden.length);
    const start = address.prepared ?? (scene && isPrepared ? location.hash : undefined);
    if (start && (start === location.hash || start !== prepared.get(lab))) {
      prepared.set(lab, start);
      attempt("This link", () => element.prepare(start === location.hash ? scene : address.read(parametersIn(start))));
    }
    if (scene && start !== location.hash) element.scene = scene;
    if (scene) luggage.noteChange(scene);
  }
  luggage.bringTo(element, bare && !reloaded);
}

const labIdOf = (place: Scene | Activity): string => (isActivity(place) ? place.steps[0]?.scene.lab : place.lab) ?? "";

function arrive(reloaded: boolean): void {
  address.arrive();
  const named = labs.find(({ id }) => id === new Map(address.parameters).get("lab"));
  const activity = attempt("This link", () => address.readActivity(named && visited.get(named)?.activity));
  const start = activity ?? baked;
  const wanted = new Map(address.parameters).get("lab") ?? (start && labIdOf(start));
  const isLab = ![overviewAddress, authorAddress].includes(location.hash);
  const lab = isLab ? (labs.find(({ id }) => id === wanted) ?? openingLab) : undefined;
  current = undefined;
  if (lab) {
    // A link to an activity opens it, but one that was left stays closed on a reload.
    const opens = activity && address.namesActivity && !history.state;
    const lesson = complaint ? undefined : (address.lesson ?? (opens ? new Progress(activity).resumeAt : undefined));
    Object.assign(elementFor(lab), { activity, lesson });
    open(lab, reloaded);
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
  elementFor(findLab(scene.lab)).scene = scene;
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

document.querySelector(".unstarted")?.remove();
if (isFramed) fitFrame();
if (baked && !isActivity(baked)) {
  elementFor(findLab(baked.lab)).prepare(baked);
  luggage.noteChange(baked);
  luggage.noteSaved(baked);
}
arrive(history.state !== null);
