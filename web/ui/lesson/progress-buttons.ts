import { html, type TemplateResult } from "lit";
import { enforce } from "../../data/limits.ts";
import { loadProgress, progressFile, savedProgress } from "../../lesson/progress-file.ts";
import { failureText } from "../../runtime/runner.ts";
import { plural } from "../../text/rich.ts";
import { download } from "../dialogs/download.ts";

/** `loaded` is told what came of loading a file, in a sentence. */
export function progressButtons(loaded: (news: string) => void): TemplateResult {
  const load = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    try {
      enforce("megabytes", file.size / 1e6, "The file has");
      const { lessons, drafts } = await loadProgress(await file.text());
      loaded(
        `Loaded your progress in ${plural(lessons, "lesson")}${drafts > 0 ? `, and ${plural(drafts, "draft")}` : ""}.`,
      );
    } catch (error) {
      loaded(failureText(error));
    }
  };
  return html`<button @click=${async () => download(await savedProgress(), progressFile)}>Save progress</button>
    <label class="file">Load progress<input type="file" class="unseen" aria-label="Load progress" accept=".json" @change=${load} /></label>`;
}
