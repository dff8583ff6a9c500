// What comes out of the marking.
import { html, type TemplateResult } from "lit";
import { download } from "../ui/dialogs/download.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import type { KeptMarking } from "./keeping.ts";
import type { Page } from "./page.ts";
import { markingFileLabel, type ResultFile, resultsOf } from "./results.ts";

export function resultsPage({ marking, task }: Page, kept: KeptMarking): TemplateResult {
  const { notices, files } = resultsOf(marking);
  const save = async ({ label, name, make, task: work = "Writing the file" }: ResultFile): Promise<void> => {
    // Another tab may have marked since this one last heard from it.
    await kept.store.refresh();
    if (!marking.isMarked) return;
    await task.run(work, async (context) => {
      download(await make(context), name);
      if (label === markingFileLabel) kept.noteInFile();
    });
  };
  const offer = (file: ResultFile): TemplateResult =>
    html`<li><button ?disabled=${task.isRunning || !!file.isEmpty} @click=${() => save(file)}>${file.label}</button>
      <p>${file.advice}${file.label === markingFileLabel && kept.needsFile ? " Your latest marking is in no file yet." : ""}</p></li>`;
  return html`${noticesOf(notices)}<ul class="files">${files.map(offer)}</ul>`;
}
