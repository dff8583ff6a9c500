import { html, nothing, type TemplateResult } from "lit";
import { parseActivity } from "../activity/activity.ts";
import { validatePart } from "../activity/validation.ts";
import { answerForm, pointsBox, solutionBox } from "../author/answer-form.ts";
import { insertionsFor } from "../author/insertions.ts";
import { faultText } from "../author/trial.ts";
import { ask } from "../engine/connection.ts";
import { rememberingRemotes } from "../engine/remote.ts";
import type { Check } from "../exercise/step.ts";
import { findLab } from "../labs/labs.ts";
import type { Slot } from "../questions/kit/slots.ts";
import { Dialog } from "../ui/dialogs/dialog.ts";
import { noticesOf } from "../ui/view/blocks.ts";
import { checkbox } from "../view/checkbox.ts";
import type { Page } from "./page.ts";

/** Changes how one question is marked. */
export class MendDialog extends Dialog {
  declare page: Page;
  declare index: number;
  protected readonly heading = "Mend the question";
  #check: Check | undefined;
  #isWaived: boolean | undefined;
  #fault = "";

  async #apply(check: Check, isWaived: boolean): Promise<void> {
    const [{ marking }, { index }] = [this.page, this];
    const { activity } = marking.master;
    try {
      const steps = activity.steps.with(index, { ...marking.step(index), check });
      await validatePart(rememberingRemotes(ask)(), parseActivity({ ...activity, steps }), index);
      marking.mend(index, check, isWaived);
      this.close();
    } catch (error) {
      this.#fault = faultText(error);
      this.requestUpdate();
    }
  }

  protected body(): TemplateResult {
    const [{ marking }, { index }] = [this.page, this];
    const step = marking.step(index);
    const change = (check: Check, isWaived: boolean): void => {
      [this.#check, this.#isWaived, this.#fault] = [check, isWaived, ""];
      this.requestUpdate();
    };
    const isWaived = this.#isWaived ?? marking.isWaived(index);
    const check: Slot<Check> = { value: this.#check ?? (step.check as Check), set: (next) => change(next, isWaived) };
    const lab = findLab(step.scene.lab);
    const context = {
      lab,
      insertions: insertionsFor(marking.master.activity, step, lab),
      isMarked: true,
      isIssued: true,
    };
    return html`<div class="entries">
        <p><strong>${index + 1}. ${step.title}.</strong> What students were asked stays as it was. A mark that you have set yourself keeps its share: 2 of 5 becomes 4 of 10.</p>
        <div class="together">${pointsBox(check)}${checkbox("Give everyone its marks", isWaived, (on) => change(check.value, on))}</div>
        ${answerForm(check, context)}${solutionBox(check, context)}
      </div>
      <div class="row last"><div role="alert">${this.#fault ? noticesOf([{ tone: "warn", text: this.#fault }]) : nothing}</div>
        <button class="primary" @click=${() => this.#apply(this.#check ?? check.value, isWaived)}>Mark again</button></div>`;
  }
}
