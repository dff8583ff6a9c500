// The only script of dist/chalkline.html that is not compressed. It unpacks the rest, and runs it.
import { isTooOld, tooOldText } from "../element/browser-support.ts";
import { packedPart } from "./packed-parts.ts";

async function run(): Promise<void> {
  const stream = new Response(packedPart("app")).body?.pipeThrough(new DecompressionStream("gzip"));
  const script = document.createElement("script");
  script.text = await new Response(stream).text();
  document.body.append(script);
}

const notice = document.querySelector(".unstarted") as HTMLElement;
const say = (text: string): void =>
  notice.replaceWith(Object.assign(document.createElement("p"), { className: "lost", textContent: text }));

if (isTooOld()) say(tooOldText);
else run().catch(() => say("This copy of Chalkline is damaged. Download it again."));
