// Which of the files that have come in are to be marked, and why each of the others is set aside.
import { greatest, group } from "d3-array";
import { type HandIn, parseHandIn, stemOf } from "../assignment/hand-in.ts";
import { assignmentId, type Master } from "../assignment/master.ts";
import { plainId, wordsIn } from "../assignment/student.ts";
import { digestOf } from "../core/digest.ts";
import { ChalklineError } from "../data/error.ts";
import type { Given } from "./archive.ts";
import { type Origin, originOf } from "./origin.ts";

export interface Received extends Given {
  /** Of its path and its contents. */
  key: string;
  origin: Origin;
  handIn?: HandIn;
}

export type Submission = Received & { handIn: HandIn };

export interface SetAside {
  file: Received;
  reason: string;
  /** The lecturer may have it marked all the same. */
  isAdmissible: boolean;
}

export interface Intake {
  submissions: Submission[];
  setAside: SetAside[];
}

function handInIn(text: string): HandIn | string {
  try {
    return parseHandIn(JSON.parse(text.replace(/^\ufeff/, "")));
  } catch (error) {
    if (error instanceof ChalklineError) return error.message;
    return text.slice(0, 100).includes('"handIn"')
      ? "It is damaged, or was cut short."
      : "It is not a hand-in that Chalkline saved.";
  }
}

/** Only a hand-in keeps its text. */
export function received({ path, text, fault = "" }: Given): Received {
  const handIn = text === undefined ? fault : handInIn(text);
  const read = typeof handIn === "string" ? { fault: handIn } : { text: text as string, handIn };
  return { path, ...read, key: digestOf([path, read.fault ?? text], 16), origin: originOf(path) };
}

/** Sites and browsers change a file name's accents and punctuation, or drop what is not English. */
const bare = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z\d]/g, "");

const isRenamed = ({ origin, handIn }: Submission): boolean =>
  !bare(origin.name).includes(bare(stemOf(handIn.student)));

/** Whether the site's account has none of the words of the name in the file. */
export function isFromOtherAccount({ origin: { account }, handIn }: Submission): boolean {
  const whole = wordsIn(account ?? "").join("");
  const isAnonymous = /^(anon|\d*participant\d*|)$/.test(whole);
  return !isAnonymous && !wordsIn(handIn.student.name).some((word) => word.length > 1 && whole.includes(word));
}

export const nameOf = ({ student }: HandIn): string => `${student.name} (${student.id})`;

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
    return aside(`It has been renamed. It is the work of ${nameOf(handIn)}.`, true);
  return undefined;
}

function duplicateOf(file: Submission, kept: Submission): SetAside {
  const [own, other] = [file.handIn, kept.handIn];
  const isOtherAccount = file.origin.account !== kept.origin.account && !!file.origin.account && !!kept.origin.account;
  const is =
    file.text === kept.text
      ? "It is a copy of"
      : own.savedAt < other.savedAt
        ? "It was saved before, and has the same ID as,"
        : "It has the same ID as";
  return {
    file,
    reason: `${is} “${kept.origin.name}”, by ${nameOf(other)}, which is marked in its place.${isOtherAccount ? ` This one came from the account “${file.origin.account}”.` : ""}`,
    isAdmissible: true,
  };
}

/** Of several with one ID: the lecturer's choice, or else one from the student's own account, or else the last to be saved. */
export function intakeOf(files: Received[], master: Master, rulings: Rulings): Intake {
  const objections = files.map((file) => objectionTo(file, master, rulings));
  const sound = files.filter((_, i) => !objections[i]) as Submission[];
  const intake: Intake = { submissions: [], setAside: objections.filter((each) => each !== undefined) };
  const precedence = (a: Submission, b: Submission): number =>
    (rulings.admittedAt(a) ?? 0) - (rulings.admittedAt(b) ?? 0) ||
    Number(isFromOtherAccount(b)) - Number(isFromOtherAccount(a)) ||
    a.handIn.savedAt - b.handIn.savedAt;
  for (const same of group(sound, ({ handIn }) => plainId(handIn.student)).values()) {
    const kept = greatest(same, precedence) as Submission;
    intake.submissions.push(kept);
    intake.setAside.push(...same.filter((file) => file !== kept).map((file) => duplicateOf(file, kept)));
  }
  const { compare } = new Intl.Collator("en");
  intake.submissions.sort((a, b) => compare(a.handIn.student.name, b.handIn.student.name));
  return intake;
}
