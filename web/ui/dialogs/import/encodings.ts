// Choosing the encoding of a file that does not state it.
import { html, type TemplateResult } from "lit";

export const encodings = {
  "UTF-8": "UTF-8",
  "windows-1252": "Western (Windows)",
  "utf-16le": "UTF-16 (Excel’s Unicode text)",
  "utf-16be": "UTF-16, big-endian",
  macintosh: "Western (Mac)",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
};

/** A few words around the first letter that is not plain ASCII. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const first = Math.max(
    0,
    bytes.findIndex((byte) => byte > 127),
  );
  const start = Math.max(0, first - 12) & ~1;
  return bytes.subarray(start, start + 40);
}

/** A button for each encoding, which shows how the file would read in it. */
export function encodingChoices(bytes: Uint8Array, choose: (encoding: string) => void): TemplateResult {
  const sample = sampleOf(bytes);
  const readings = Object.entries(encodings)
    .map(([encoding, name]) => ({ encoding, name, text: new TextDecoder(encoding).decode(sample, { stream: true }) }))
    .filter(({ text }) => !text.includes("\ufffd") && !text.includes("\0"));
  return html`<p><strong>Which of these reads right?</strong></p>
    <div class="encodings" role="group" aria-label="Encodings">${readings.map(
      ({ encoding, name, text }) =>
        html`<button @click=${() => choose(encoding)}><bdi>${text.replace(/\s+/g, " ")}</bdi><span class="aside">${name}</span></button>`,
    )}</div>`;
}
