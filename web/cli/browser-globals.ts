// What the page's code expects of a browser, under Node. It is imported before all else.
import { resolveObjectURL } from "node:buffer";
import { Worker as Thread } from "node:worker_threads";
import { Window } from "happy-dom";

const prelude = `
  const { parentPort } = require("node:worker_threads");
  globalThis.self = { postMessage: (data, options) => parentPort.postMessage(data, options?.transfer) };
  parentPort.on("message", (data) => self.onmessage({ data }));`;

/** As much of a web worker as the engine uses. With it, a hand-in that takes too long can be stopped. */
class Worker {
  onmessage: (event: { data: unknown }) => void = () => {};
  onerror: (event: Event) => void = () => {};
  readonly #thread: Promise<Thread>;

  constructor(address: string) {
    this.#thread = (resolveObjectURL(address) as Blob)
      .text()
      .then((script) =>
        new Thread(prelude + script, { eval: true })
          .on("message", (data) => this.onmessage({ data }))
          .on("error", () => this.onerror(new Event("error"))),
      );
  }

  postMessage(data: unknown): void {
    void this.#thread.then((thread) => thread.postMessage(data));
  }

  terminate(): void {
    void this.#thread.then((thread) => thread.terminate());
  }
}

const { document, DOMParser, Element, HTMLElement, Text, Document, ShadowRoot, CSSStyleSheet } = new Window();
// KaTeX refuses a document that has no doctype.
Object.defineProperty(document, "compatMode", { value: "CSS1Compat" });
Object.assign(globalThis, {
  Worker,
  document,
  DOMParser,
  Element,
  HTMLElement,
  Text,
  Document,
  ShadowRoot,
  CSSStyleSheet,
});
