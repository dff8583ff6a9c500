// The students' copy of an assignment. Back and Forward go through its questions.
import { html, render } from "lit";
import "../element/define.ts";
import "../student/define.ts";
import { fitFrame, isFramed } from "./framing.ts";
import { footer, plainBar } from "./header-and-footer.ts";
import { bakedPart } from "./packed-parts.ts";

async function start(): Promise<void> {
  const copy = await bakedPart<{ title: string }>("assignment");
  const go = (question: number): void => {
    location.hash = `question=${question}`;
  };
  const draw = (): void => {
    const question = Number(new URLSearchParams(location.hash.slice(1)).get("question")) || 1;
    render(
      html`${plainBar}<main><chalkline-assignment .copy=${copy} .question=${question} .go=${go}></chalkline-assignment></main>${footer}`,
      document.body,
    );
  };
  document.title = `${copy.title} · Chalkline`;
  if (isFramed) fitFrame();
  addEventListener("hashchange", draw);
  draw();
}

void start();
