// The only script of dist/chalkline.html that is not compressed. It unpacks the rest, and runs it.
import { isTooOld, tooOldText } from "../element/browser-support.ts";
import { noWebAssemblyText, startWorker } from "../engine/start-worker.ts";
import { type AppScript, decoderScript, hasPart, packedPart, runScript, textOf, workerScript } from "./packed-parts.ts";

/** A worker cannot begin until the page's thread has had a free moment. After that the two get ready side by side. */
const freeMoment = 12;

async function run(): Promise<void> {
  const decoder = decoderScript();
  runScript(await decoder);
  const starting = startWorker(await workerScript(decoder), () => packedPart("module"));
  // Where workers are forbidden, the app runs the engine itself.
  starting.catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, freeMoment));
  const [text, answers] = await Promise.all([
    textOf("app"),
    hasPart("answers") ? textOf("answers").then(JSON.parse) : undefined,
  ]);
  const script: AppScript = Object.assign(document.createElement("script"), { starting, answers, text });
  document.body.append(script);
}

const emptyModule = [0, 97, 115, 109, 1, 0, 0, 0];

const runsWebAssembly = (): Promise<unknown> =>
  Promise.resolve()
    .then(() => WebAssembly.compile(Uint8Array.from(emptyModule)))
    .catch(() => false);

const notice = document.querySelector(".unstarted") as HTMLElement;
const say = (text: string): void =>
  notice.replaceWith(Object.assign(document.createElement("p"), { className: "lost", textContent: text }));

if (isTooOld()) say(tooOldText);
else
  run().catch(async () =>
    say((await runsWebAssembly()) ? "This copy of Chalkline is damaged. Download it again." : noWebAssemblyText),
  );
