// A lecturer's pictures, which the activity holds itself.
import { html, nothing, type TemplateResult } from "lit";
import type { Activity } from "../activity/activity.ts";
import { most } from "../exercise/fields.ts";
import { entriesOf, rows, type Slot, unusedName } from "../questions/kit/slots.ts";

/** No larger than a projector shows it. Drawing it afresh also leaves behind where and when a photograph was taken. */
async function addressOf(file: File): Promise<string> {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, 1400 / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(scale * image.width),
    height: Math.ceil(scale * image.height),
  });
  const context = Object.assign(canvas.getContext("2d") as CanvasRenderingContext2D, {
    fillStyle: "#fff",
    imageSmoothingQuality: "high",
  });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const [exact, smaller] = [canvas.toDataURL(), canvas.toDataURL("image/jpeg", 0.82)];
  return exact.length < Math.min(1.5 * smaller.length, most.picture) ? exact : smaller;
}

/** `added` gives the activity with a new picture's Markdown put into it. */
export function picturesForm(
  activity: Slot<Activity>,
  added: (activity: Activity, markdown: string) => Activity,
): TemplateResult {
  const { pictures = {} } = activity.value;
  const add = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    const address = file && (await addressOf(file).catch(() => ""));
    const isUsable = !!file && !!address && address.length <= most.picture;
    input.setCustomValidity(isUsable ? "" : "That file could not be used. Choose a PNG, JPEG, WebP or GIF picture.");
    input.reportValidity();
    input.value = "";
    if (!isUsable) return;
    const stems = Object.fromEntries(Object.keys(pictures).map((each) => [each.replace(/\.\w+$/, ""), true]));
    const name = `${unusedName("picture", stems)}.${address.startsWith("data:image/png") ? "png" : "jpg"}`;
    const words =
      file.name
        .replace(/\.\w+$/, "")
        .replace(/[^\p{L}\p{N}]+/gu, " ")
        .trim() || "A picture";
    activity.set(added({ ...activity.value, pictures: { ...pictures, [name]: address } }, `![${words}](${name})`));
  };
  const all = entriesOf({ value: pictures, set: (kept) => activity.set({ ...activity.value, pictures: kept }) });
  const row = ({ value: [name, address] }: Slot<[string, string]>): TemplateResult =>
    html`<img class="thumbnail" alt="" src=${address} /><code>![What it shows](${name})</code>`;
  return html`<details><summary>Pictures</summary><div class="entries">
    ${rows("picture", all, row)}
    ${all.value.length < most.items ? html`<label class="file">Add a picture to this step<input type="file" class="unseen" accept="image/png,image/jpeg,image/webp,image/gif" @change=${add} /></label>` : nothing}
  </div></details>`;
}
