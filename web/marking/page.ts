// What each of the marking pages is given.
import type { Task } from "../ui/controls/task.ts";
import type { Marking } from "./marking.ts";

export interface Page {
  marking: Marking;
  /** What follows “#marking&” in the address. It never names a student. */
  place: URLSearchParams;
  go(place: Record<string, string | number>): void;
  task: Task;
  redraw(): void;
}
