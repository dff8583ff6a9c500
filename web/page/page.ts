// Navigation and the address bar, around one <chalkline-lab>.
import { html, nothing, render } from "lit";
import { type Activity, isActivity, labOf } from "../activity/activity.ts";
import { bakedId, storedIn } from "../activity/opening.ts";
import type { AuthorElement } from "../author/author-element.ts";
import { isSameSource } from "../data/sources.ts";
import type { App } from "../ui/app.ts";
import "../element/define.ts";
import { draftStore } from "../activity/draft-store.ts";
import { LabElement } from "../element/lab-element.ts";
import type { Lab } from "../lab/lab.ts";
import { navigationPart } from "../lab/parts.ts";
import { findLab, labs, openingLab } from "../labs/labs.ts";
import { Progress } from "../lesson/progress.ts";
import { progressStore } from "../lesson/progress-store.ts";
import type { MarkingElement } from "../marking/marking-element.ts";
import type { Arrival } from "../runtime/links.ts";
import { failureText } from "../runtime/runner.ts";
import { parametersIn } from "../scene/link.ts";
import type { Scene } from "../scene/scene.ts";
import { recall } from "../storage/local-storage.ts";
import { Records } from "../storage/records.ts";
import { notation } from "../text/notation.ts";
import { notationKey } from "../ui/view/vocabulary.ts";
import { type Entry, Workspace } from "../workspace/workspace.ts";
import { Address, entryState } from "./address.ts";
import { addressOf, authorAddress, frontAddress, lessonAfter, markingAddress, overviewAddress } from "./addresses.ts";
import { bake, bakeAlone } from "./baking.ts";
import { fitFrame, isFramed } from "./framing.ts";
import { front } from "./front.ts";
import { footer } from "./header-and-footer.ts";
import { Navigation } from "./navigation.ts";
import { Visits } from "./visits.ts";

const bakedText = document.getElementById(bakedId)?.textContent ?? undefined;

/** Frames of one course page share the tab's storage, and are told apart by the links that they started from. */
const scope =
  entryState().scope ??
  `${location.pathname}${location.search} ${bakedText?.length ?? ""} ${isFramed ? location.hash : ""}`;
const workspace = new Workspace();
const editorWorkspace = new Workspace();
const app: App = {
  address: location.href.split("#")[0] ?? "",
  bake,
  bakeAlone,
  saved: (scene) => visits.noteSaved(findLab(scene.lab), scene),
  write(from) {
    void defineEditor().then(() => editor().start(from));
    address.flush();
    location.hash = authorAddress;
  },
  lessonAfter,
};

let current: Lab | undefined;
let complaint = "";
let news = "";
let author: AuthorElement | undefined;

const defineEditor = (): Promise<unknown> => draftStore().ready.then(() => import("../author/define.ts"));

function editor(): AuthorElement {
  void defineEditor();
  author ??= Object.assign(document.createElement("chalkline-author") as AuthorElement, {
    app,
    workspace: editorWorkspace,
  });
  return author;
}

const isMarking = (): boolean => location.hash.split("&")[0] === markingAddress;

let marker: MarkingElement | undefined;

/** What follows “#marking&” says which of its pages is on show. */
function marking(): MarkingElement {
  void import("../marking/define.ts");
  marker ??= Object.assign(document.createElement("chalkline-marking") as MarkingElement, {
    go(place: string) {
      location.hash = place ? `${markingAddress}&${place}` : markingAddress;
    },
  });
  return Object.assign(marker, { place: location.hash.slice(markingAddress.length + 1) });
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
const navigation = new Navigation(draw);
let visits: Visits;

function record(): void {
  if (current) visits.record(current);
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
  for (const { lab, activity } of visits.elements) if (activity) found.set(activity, address.of(lab ?? "", activity));
  return found;
}

function loaded(text: string): void {
  news = text;
  draw();
}

let hasWelcomed = false;

function frontPage(): unknown {
  const welcomes = location.hash !== overviewAddress;
  const isWhole = hasWelcomed || !welcomes;
  if (!isWhole)
    setTimeout(() => {
      hasWelcomed = true;
      draw();
    }, 250);
  return front({ welcomes, isWhole, sceneOf: (lab) => visits.sceneOf(lab), activities: activities(), loaded });
}

function draw(): void {
  const element = current && visits.elementFor(current);
  element?.toggleAttribute("projector", address.projector);
  const isWriting = location.hash === authorAddress;
  const title =
    (isWriting && "Write an activity") ||
    (isMarking() && "Mark hand-ins") ||
    (element?.activity ?? current?.about)?.title;
  document.title = title ? `${title} · Chalkline` : "Chalkline";
  const alone = element?.running?.scene.hidden.includes(navigationPart);
  render(
    html`${alone ? nothing : navigation.draw(current, address.projector, toggleProjector)}
      <main>
        ${complaint ? html`<p class="lost" role="alert">${complaint}</p>` : nothing}
        <p class="news" role="status">${news}</p>
        ${element ?? (isWriting ? editor() : isMarking() ? marking() : frontPage())}
      </main>
      ${footer}`,
    document.body,
  );
}

const labIdOf = (place: Scene | Activity): string => (isActivity(place) ? labOf(place) : place.lab);

function arrive(): void {
  address.arrive();
  const named = labs.find(({ id }) => id === new Map(address.parameters).get("lab"));
  const activity = attempt("This link", () => address.readActivity(named && visits.elementFor(named).activity));
  const start = activity ?? baked;
  const wanted = new Map(address.parameters).get("lab") ?? (start && labIdOf(start));
  const isLab = location.hash
    ? ![frontAddress, overviewAddress, authorAddress].includes(location.hash) && !isMarking()
    : !!baked;
  const lab = isLab ? (labs.find(({ id }) => id === wanted) ?? openingLab) : undefined;
  current = undefined;
  if (lab) {
    // A link to an activity opens it, but one that was left stays closed on a reload.
    const opens = activity && address.namesActivity && !history.state;
    const lesson = complaint ? undefined : (address.lesson ?? (opens ? new Progress(activity).resumeAt : undefined));
    visits.arrive(lab, (act) => attempt("This link", act));
    Object.assign(visits.elementFor(lab), { activity, lesson });
  } else if (!history.state) history.replaceState({ scope }, "");
  current = lab;
  // A faulty link stays in the address, where it can be mended.
  if (!complaint) record();
  draw();
}

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof LabElement) || target.preview || target.lab !== current?.id) return;
  record();
  draw();
});

document.addEventListener("lesson", () => {
  complaint = "";
  record();
  draw();
  // Only the address holds the step, so a reload must not find the last one there.
  address.flush();
});

document.addEventListener("navigate", (event) => {
  const { detail: scene, add, isFile } = event as CustomEvent<Scene | Activity> & Arrival;
  // An activity opens over the lab that it was dropped on.
  if (isActivity(scene)) return;
  event.preventDefault();
  visits.show(findLab(scene.lab), scene, scene.lab === current?.id, { add, isFile });
  if (scene.lab === current?.id) return;
  address.flush();
  location.hash = addressOf(scene.lab);
});

// Either may be about to leave this entry of the history.
for (const type of ["click", "input"]) {
  addEventListener(type, ({ target }) => target instanceof LabElement || address.flush(), { capture: true });
}

// A reload loses nothing, but a page is not told whether it is being reloaded or closed.
addEventListener("beforeunload", (event) => {
  const isShown = ({ source, analysis = {} }: Entry): boolean => {
    const scene = current && visits.elementFor(current).running?.scene;
    return !!scene && isSameSource(scene.data, source) && address.holds(scene) && Object.keys(analysis).length === 0;
  };
  const hasWriting = labs.some((lab) => lab.keepsAnalysis && visits?.hasUnsavedWriting(lab));
  if (!workspace.unsaved.every(isShown) || hasWriting || author?.wouldLoseWork || marker?.wouldLoseWork)
    event.preventDefault();
});

async function start(): Promise<void> {
  if (isFramed) fitFrame();
  if (recall(notationKey) === "w") notation.letter = "w";
  notation.addEventListener("change", record);
  await Promise.all([workspace.open(new Records(scope)), editorWorkspace.open(new Records(`${scope} editor`))]);
  // Only an activity must know where it was left before it opens.
  if (isActivity(baked) || parametersIn(location.hash).some(([name]) => name === "activity"))
    await progressStore().ready;
  progressStore().fields.watch((_, isOwn) => isOwn || current || draw());
  visits = new Visits(app, address, workspace, scope, isActivity(baked) ? undefined : baked);
  addEventListener("hashchange", () => {
    [complaint, news] = ["", ""];
    arrive();
    scrollTo(0, 0);
  });
  arrive();
}

export const started = start();
