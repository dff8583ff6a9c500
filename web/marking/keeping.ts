// Marking saves itself in the browser. It names students, so it is sealed, and opens only with the master or in this tab.
import * as v from "valibot";
import { SealedText } from "../workspace/sealed-text.ts";
import { recallText, rememberText } from "../workspace/tab-storage.ts";
import { Marking } from "./marking.ts";
import { decisionsSchema, parseMarkingFile } from "./marking-file.ts";

const nameInTab = "marking";

/** The files are many and seldom change, so they are kept apart from the decisions. */
const storesOf = (secret: string) => ({
  files: new SealedText(`${secret} files`),
  decisions: new SealedText(`${secret} decisions`),
});

const decisionsIn = (text = "[]") => v.parse(decisionsSchema, JSON.parse(text));

/** What this browser has under a secret; by default that of the marking which this tab was on before a reload. */
export async function keptMarking(secret = recallText(nameInTab)): Promise<Marking | undefined> {
  const stores = secret && storesOf(secret);
  const text = stores && (await stores.files.read());
  if (!stores || !text) return undefined;
  return Marking.from({ ...parseMarkingFile(JSON.parse(text)), decisions: decisionsIn(await stores.decisions.read()) });
}

/** Whether they were kept. Those that another tab has kept are taken in. */
export const keepDecisions = (marking: Marking): Promise<boolean> =>
  storesOf(marking.secret).decisions.write((before) => {
    const later = decisionsIn(before).filter(({ key, at }) => at > (marking.decisions.get(key)?.at ?? 0));
    if (later.length > 0) marking.add([], later);
    return JSON.stringify([...marking.decisions.values()]);
  });

export async function keepAll(marking: Marking): Promise<boolean> {
  rememberText(nameInTab, marking.secret);
  const isKept = await storesOf(marking.secret).files.write((before) => {
    if (before) marking.add(parseMarkingFile(JSON.parse(before)).files);
    return JSON.stringify({ ...marking.stored, decisions: [] });
  });
  return (await keepDecisions(marking)) && isKept;
}

export async function closeMarking({ secret }: Marking, isRemoved: boolean): Promise<void> {
  rememberText(nameInTab, undefined);
  if (isRemoved) await Promise.all(Object.values(storesOf(secret)).map((store) => store.remove()));
}
