// The few settings that a course site needs for an assignment.
import { html, type TemplateResult } from "lit";
import { short } from "../text/numbers.ts";

export const siteSettings = (points: number): TemplateResult =>
  html`<details class="settings"><summary>In Moodle</summary><ol>
      <li>Add an <strong>Assignment</strong>, and put the students’ copy under <strong>Additional files</strong>.</li>
      <li>Under <strong>Feedback types</strong>, tick <strong>Offline grading worksheet</strong> and <strong>Feedback files</strong>.</li>
      <li>Under <strong>Grade</strong>, set <strong>Maximum grade</strong> to <strong>${short(points, 6)}</strong>.</li>
    </ol><p class="aside">Students download the copy and open it. An iPhone or iPad cannot, so for those add it as a <strong>File</strong> too.</p></details>
    <details class="settings"><summary>In Canvas</summary><ol>
      <li>Add an <strong>Assignment</strong> of <strong>${short(points, 6)}</strong> points, with <strong>File Uploads</strong>.</li>
      <li>Upload the students’ copy to <strong>Files</strong>, link to it, and tell students to <strong>download</strong> it. Canvas’s preview does not run it.</li>
    </ol><p class="aside">For an iPhone or iPad, put the copy on any web site, and link to that.</p></details>`;
