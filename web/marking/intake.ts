// Which of the files that have come in are to be marked, and why each of the others is set aside.
import { greatest, group } from "d3-array";
import { type HandIn, parseHandIn, stemOf, unpasted } from "../assignment/hand-in.ts";
import { assignmentId, type Master } from "../assignment/master.ts";
import { plainId } from "../assignment/student.ts";
import { digestOf } from "../core/digest.ts";
import { ChalklineError } from "../data/error.ts";
import { Accounts } from "./accounts.ts";
import type { Given } from "./archive.ts";
import { accountKey, isReceipt, originOf } from "./origin.ts";
import type { Received, Submission } from "./received.ts";

export interface SetAside {
  file: Received;
  reason: string;
  /** The lecturer may have it marked all the same. */
  isAdmissible: boolean;
}

export interface Intake {
  submissions: Submission[];
  setAside: SetAside[];
  accounts: Accounts;
  /** Why a hand-in that is marked may not be its account's own work. */
  doubts: Map<Submission, string>;
}

function handInIn(given: string): { text: string; handIn: HandIn } | { fault: string } {
  try {
    const text = unpasted(given);
    return { text, handIn: parseHandIn(JSON.parse(text.replace(/^\ufeff/, ""))) };
  } catch (error) {
    if (error instanceof ChalklineError) return { fault: error.message };
    return {
      fault: /"handIn"|CHALKLINE-HAND-IN/.test(given.slice(0, 400))
        ? "It is damaged, or was cut short."
        : "It is not a hand-in that Chalkline saved.",
    };
  }
}

/** Only a hand-in keeps its text. */
export function received({ path, text, fault = "" }: Given): Received {
  const read: Pick<Received, "text" | "fault" | "handIn"> = text === undefined ? { fault } : handInIn(text);
  return { path, ...read, key: digestOf([path, read.fault ?? read.text], 16), origin: originOf(path) };
}

/** Sites and browsers change a file name's accents and punctuation, or drop what is not English. */
const bare = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");

/** Without an account, the name of its file is all that says whose it was meant to be. */
const isRenamed = ({ origin, handIn }: Submission): boolean =>
  !origin.account && !bare(origin.name).includes(bare(stemOf(handIn.student)));

/** What the lecturer has decided of a file, or found in marking it. */
export interface Rulings {
  admittedAt(file: Received): number | undefined;
  refusal(file: Received): string | undefined;
}

function objectionTo(file: Received, { edition, activity }: Master, rulings: Rulings): SetAside | undefined {
  const { handIn, fault = "" } = file;
  const aside = (reason: string, isAdmissible = false): SetAside => ({ file, reason, isAdmissible });
  if (!handIn) return aside(fault);
  if (handIn.assignment !== assignmentId(activity)) return aside(`It is for another assignment, “${handIn.title}”.`);
  if (handIn.edition !== edition)
    return aside(
      `It is for edition ${handIn.edition.slice(0, 6)} of this assignment, and the master is of ${edition.slice(0, 6)}. Mark it with that edition’s master.`,
    );
  const refusal = rulings.refusal(file);
  if (refusal) return aside(refusal, true);
  if (isRenamed({ ...file, handIn }) && !rulings.admittedAt(file))
    return aside(`It has been renamed. It is the work of ${handIn.student.name} (${handIn.student.id}).`, true);
  return undefined;
}

const idIn = ({ handIn }: Submission): string => plainId(handIn.student);

/** By account. A file that came by itself goes with the one account that has its ID, or else by that ID. */
function byOwner(files: Submission[]): Submission[][] {
  const owners = group(
    files.filter(({ origin }) => origin.account),
    idIn,
  );
  const ownerOf = (file: Submission): string => {
    const keys = new Set(
      (file.origin.account ? [file] : (owners.get(idIn(file)) ?? [])).flatMap(({ origin }) =>
        origin.account ? accountKey(origin.account) : [],
      ),
    );
    return keys.size === 1 ? String([...keys][0]) : idIn(file);
  };
  return [...group(files, ownerOf).values()];
}

function duplicateOf(file: Submission, kept: Submission, accounts: Accounts): SetAside {
  const is =
    file.text === kept.text
      ? "It is a copy of"
      : file.handIn.savedAt < kept.handIn.savedAt
        ? "It was saved before"
        : "It is from the same student as";
  return { file, reason: `${is} “${accounts.pathOf(kept)}”, which is marked in its place.`, isAdmissible: true };
}

/** Each owner has one marked: the lecturer's choice, or else one in the account's own name, or else the last to be saved. */
export function intakeOf(all: Received[], master: Master, rulings: Rulings): Intake {
  const files = all.filter(({ origin }) => !isReceipt(origin));
  const objections = files.map((file) => objectionTo(file, master, rulings));
  const sound = files.filter((_, i) => !objections[i]) as Submission[];
  const accounts = new Accounts(files.filter((file): file is Submission => !!file.handIn));
  const setAside = objections.filter((each) => each !== undefined);
  const precedence = (a: Submission, b: Submission): number =>
    (rulings.admittedAt(a) ?? 0) - (rulings.admittedAt(b) ?? 0) ||
    Number(accounts.isStranger(b)) - Number(accounts.isStranger(a)) ||
    a.handIn.savedAt - b.handIn.savedAt;
  const chosen = byOwner(sound).map((same): Submission => {
    const kept = greatest(same, precedence) as Submission;
    setAside.push(...same.filter((file) => file !== kept).map((file) => duplicateOf(file, kept, accounts)));
    return kept.origin.account ? kept : { ...kept, origin: (same.find(({ origin }) => origin.account) ?? kept).origin };
  });
  const intake: Intake = { submissions: [], setAside, accounts, doubts: new Map() };
  for (const same of group(chosen, idIn).values()) {
    const owner = same.find((file) => !accounts.isStranger(file));
    for (const file of same) {
      const other = same.find((each) => each !== file);
      const isCopied = owner && accounts.isStranger(file);
      if (isCopied && !rulings.admittedAt(file)) {
        const reason = `It came from the account “${file.origin.account?.name}”, but has the name and ID of ${accounts.nameOf(owner)}, who has handed in too.`;
        setAside.push({ file, reason, isAdmissible: true });
        continue;
      }
      intake.submissions.push(file);
      if (accounts.isStranger(file)) intake.doubts.set(file, `the file has the name “${file.handIn.student.name}”`);
      else if (other && !accounts.isStranger(other))
        intake.doubts.set(file, `typed the same ID as ${accounts.nameOf(other)}`);
    }
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  intake.submissions.sort((a, b) => compare(accounts.nameOf(a), accounts.nameOf(b)));
  return intake;
}
