// What a course site has said of a file by the path that it gave it.

export interface Origin {
  /** The name of whoever uploaded it, as the site writes it. */
  account?: string;
  canvasId?: string;
  /** What the student called it. */
  name: string;
  /** The path under which the site takes a file back for that student. */
  feedback?: string;
}

/** A folder, or the start of a name: the full name, the participant's number, and the kind of submission. */
const moodle = /(?:^|\/)(([^/]*)_\d+_assignsubmission_file)_?\/?(.*)$/;

/** The name run together, LATE if it was, the user's number and the file's. */
const canvas = /(?:^|\/)(([^/_]*)(?:_[a-z]+)?_(\d+)_\d+)_(.*)$/i;

const lastPart = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export function originOf(path: string): Origin {
  const [, folder, account = "", rest = ""] = moodle.exec(path) ?? [];
  if (folder) return { account, name: lastPart(rest), feedback: `${folder}_feedback.html` };
  const [, start, user = "", canvasId = "", own = ""] = canvas.exec(path) ?? [];
  if (start) return { account: user, canvasId, name: lastPart(own), feedback: `${start}_feedback.html` };
  return { name: lastPart(path) };
}
