import { html, nothing, type TemplateResult } from "lit";
import { type Activity, storedForm } from "../lesson/activity.ts";
import { pack } from "../scene/packing.ts";
import { checkbox } from "../ui/controls/checkboxes.ts";
import { HandoutDialog } from "../ui/dialogs/share/handout-dialog.ts";
import type { Shared } from "../ui/dialogs/share/handouts.ts";
import { noticesOf } from "../ui/view/blocks.ts";

export class PublishDialog extends HandoutDialog {
  declare activity: Activity;
  /** What students would be stopped by, if anything. */
  declare fault: string;
  /** The steps, from 1, at which the lab was changed and not captured. */
  declare uncaptured: number[];
  protected readonly heading = "Export the activity";
  #agreed = false;

  protected get shared(): Shared {
    const { title, steps } = this.activity;
    const { tables, ...rest } = storedForm(this.activity);
    const stored = tables.length > 0 ? { ...rest, tables } : rest;
    return {
      kind: "activity",
      title,
      name:
        title
          .toLowerCase()
          .match(/[\p{L}\p{N}]+/gu)
          ?.join("-")
          .slice(0, 60) ?? "activity",
      tables,
      stored,
      parameters: () => [
        ["lab", steps[0]?.scene.lab ?? ""],
        ["lesson", "1"],
        ["activity", pack(stored)],
      ],
    };
  }

  protected saved(): void {
    this.dispatchEvent(new Event("saved"));
  }

  protected body(): TemplateResult {
    const titles = this.shared.tables.map(({ title }) => `“${title}”`).join(", ");
    const agree = (agreed: boolean): void => {
      this.#agreed = agreed;
    };
    return html`${noticesOf([
      this.fault
        ? { tone: "warn", text: `Students could not use it yet, but you can save it to go on later. ${this.fault}` }
        : {
            tone: "info",
            text: "Every step has been tried, and works. The answers travel with it, so use it for practice and not for marks.",
          },
      this.uncaptured.length > 0 && {
        tone: "warn",
        text: `At step ${this.uncaptured.join(" and ")} you changed the lab and did not capture it. Students get the scene from before.`,
      },
      titles !== "" && {
        tone: "warn",
        text: `It needs your data. Anyone who gets it can read every row and column of ${titles}.`,
      },
    ])}
      ${titles ? checkbox("Include my data", this.#agreed, this.changing(agree)) : nothing}
      ${titles && !this.#agreed ? nothing : this.handing()}`;
  }
}
