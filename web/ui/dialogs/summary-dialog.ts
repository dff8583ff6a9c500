import { html, type TemplateResult } from "lit";
import { summaryFile } from "../../lesson/summary.ts";
import { Dialog } from "./dialog.ts";
import { download } from "./download.ts";

/** The text is in view, so that it can be copied where a host blocks downloads. */
export class SummaryDialog extends Dialog {
  declare text: string;
  protected readonly heading = "Your summary";

  protected body(): TemplateResult {
    return html`<textarea class="summary" readonly aria-label="Summary" .value=${this.text}></textarea>
      <div class="row last">
        <p class="aside">If no file arrives, this site blocks downloads: copy the text instead.</p>
        <button class="primary" @click=${() => download(this.text, summaryFile)}>Download</button>
      </div>`;
  }
}
