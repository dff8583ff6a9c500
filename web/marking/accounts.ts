// Whose a file is, by the course site's account, and what the lecturer may see of that.
import { areOneName, lettersIn, wordsIn } from "../assignment/student.ts";
import { type Account, accountKey, type Site } from "./origin.ts";
import type { Received, Submission } from "./received.ts";

/** Canvas runs the words of a name together. */
function sharesAWord({ name }: Account, typed: string): boolean {
  const whole = wordsIn(name).join("");
  return lettersIn(name) === lettersIn(typed) || wordsIn(typed).some((word) => word.length > 1 && whole.includes(word));
}

export class Accounts {
  /** That of most of the files. None, if they came by themselves. */
  readonly site: Site | undefined;
  /** The site hides the students' names, and so must the marking. */
  readonly areAnonymous: boolean;
  /** Whether most accounts are plainly the students in their files. A zip of groups looks the same in every other way. */
  readonly areStudents: boolean;
  readonly #areMostlyNamed: boolean;

  constructor(files: Submission[]) {
    const all = files.flatMap(({ origin: { account }, handIn }) =>
      account ? { account, typed: handIn.student.name } : [],
    );
    const sites = all.map(({ account }) => account.site).sort();
    const most = (test: (each: (typeof all)[number]) => boolean): boolean => all.filter(test).length > all.length / 2;
    this.site = sites[sites.length >> 1];
    this.#areMostlyNamed = all.filter(({ account, typed }) => sharesAWord(account, typed)).length >= all.length / 2;
    // Moodle's word for a participant is translated, but is then the name of every account.
    const areAlike =
      new Set(all.map(({ account }) => account.name)).size === 1 &&
      new Set(all.map(({ account }) => accountKey(account))).size > 1;
    this.areAnonymous = all.some(({ account }) => account.isAnonymous) || (areAlike && !this.#areMostlyNamed);
    this.areStudents = this.areAnonymous || most(({ account, typed }) => areOneName(account.name, typed));
  }

  /** Whether its account has another name than the file, where accounts have students' names at all. */
  isStranger({ origin: { account }, handIn }: Submission): boolean {
    if (!account || account.site === "blackboard" || this.areAnonymous || !this.#areMostlyNamed) return false;
    return !sharesAWord(account, handIn.student.name);
  }

  nameOf(file: Submission): string {
    const { account } = file.origin;
    if (account && this.areAnonymous) return `${account.site === "moodle" ? account.name : "Student"} ${account.id}`;
    const isTyped =
      !account ||
      account.site === "blackboard" ||
      (account.site === "canvas" && sharesAWord(account, file.handIn.student.name));
    return isTyped ? file.handIn.student.name : account.name;
  }

  /** As it was typed. */
  idOf({ origin, handIn }: Submission): string {
    return origin.account && this.areAnonymous ? "" : handIn.student.id;
  }

  /** The name of a hand-in's file has its student's in it. */
  pathOf({ path, origin: { account, name }, key }: Received): string {
    if (!account || !this.areAnonymous) return path;
    return `${account.name} ${account.id}, file ${key.slice(0, 4)}${/\.\w{1,5}$/.exec(name)?.[0] ?? ""}`;
  }
}
