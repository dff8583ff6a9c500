// What a course site has said of a file by the path that it gave it.
import { greatest } from "d3-array";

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
const moodle = /(?:^|\/)(?<prefix>(?<account>[^/]*?)_\d+_assignsubmission_file)_?\/?(?<rest>.*)$/s;

/** The name run together, LATE if it was, the user's number and the file's. */
const canvas = /(?:^|\/)(?<prefix>(?<account>[^/_]*)(?:_[a-z]+)?_(?<canvasId>\d+)_\d+)_(?<rest>.*)$/is;

/** The site's part of a path comes first. Whatever follows is the student's, and may be made to look like a site's. */
export function originOf(path: string): Origin {
  const matches = [moodle.exec(path), canvas.exec(path)].filter((each) => each !== null);
  const {
    prefix,
    account,
    canvasId,
    rest = path,
  } = greatest(matches, ({ groups }) => groups?.rest?.length)?.groups ?? {};
  const name = rest.slice(rest.lastIndexOf("/") + 1);
  return prefix ? { name, account, canvasId, feedback: `${prefix}_feedback.html` } : { name };
}
