import { html, type TemplateResult } from "lit";

export function fileButton(label: string, take: (files: File[]) => void, takesMany = false): TemplateResult {
  const chosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // Or choosing the same file again, once it is mended, would be no change.
    input.value = "";
    if (files.length > 0) take(files);
  };
  return html`<label class="file">${label}<input type="file" class="unseen" ?multiple=${takesMany} @change=${chosen} /></label>`;
}
