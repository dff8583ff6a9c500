import type { RunningLab } from "../runtime/running-lab.ts";

function undoOrRedo(event: KeyboardEvent, running: RunningLab): void {
  const key = event.key.toLowerCase();
  const typing = event.target instanceof Element && event.target.matches("textarea, [type=text], [type=number]");
  if (!(event.ctrlKey || event.metaKey) || typing || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) running.redo();
  else running.undo();
}

function isUsedHere({ target, key, defaultPrevented, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (defaultPrevented) return true;
  if (!(target instanceof Element) || ctrlKey || metaKey) return false;
  if (target.matches("input, select, textarea")) return !["Tab", "Escape", "PageUp", "PageDown"].includes(key);
  return target.matches("button, summary") && [" ", "Enter"].includes(key);
}

/** A host cannot see into the element, so it would take an arrow on a slider for "next slide". */
export function handleKey(event: KeyboardEvent, running: RunningLab | undefined): void {
  if (running) undoOrRedo(event, running);
  if (isUsedHere(event)) event.stopPropagation();
}
