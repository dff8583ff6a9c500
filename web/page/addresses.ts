import { labs } from "../labs/labs.ts";

export const frontAddress = "#front";

export const overviewAddress = "#overview";

export const authorAddress = "#author";

export const markingAddress = "#marking";

export const addressOf = (id: string): string => `#lab=${id}`;

export const lessonAddress = (id: string, step = 1): string => `${addressOf(id)}&lesson=${step}`;

export function lessonAfter(id: string): { label: string; href: string } | undefined {
  const next = labs[labs.findIndex((lab) => lab.id === id) + 1];
  return next && { label: "Next lesson", href: lessonAddress(next.id) };
}
