// What a course site has said of a file by the path that it gave it.
import { greatest } from "d3-array";

export type Site = "moodle" | "canvas" | "blackboard";

export interface Account {
  site: Site;
  /** Moodle's number of the participant or of the group; Canvas's of the user, or its anonymous code; Blackboard's username. */
  id: string;
  /** As the site writes it. */
  name: string;
  isAnonymous: boolean;
}

export interface Origin {
  account?: Account;
  /** What the student called it. None for the receipt that Blackboard adds to each attempt. */
  name: string;
  /** The start of the path under which the site takes a file back for that account. */
  prefix?: string;
}

const patterns: [Site, RegExp][] = [
  // The title, the username, and the time.
  ["blackboard", /(?:^|\/)[^/]*?_(?<id>[^/_]+)_attempt_\d{4}(?:-\d\d){5}(?:\.txt$|_(?<rest>.*)$)/s],
  // A folder, or the start of a name: the name of the participant or group, its number, and the kind of submission.
  [
    "moodle",
    /(?:^|\/)(?<prefix>(?<name>[^/]*?)(?:_(?<id>\d+))?_assignsubmission_(?:file|onlinetext))_?\/?(?<rest>.*)$/s,
  ],
  // LATE if it was, the anonymous code, and the file's number.
  ["canvas", /(?:^|\/)(?<prefix>(?:LATE_)?(?<name>anon)_(?<id>[a-zA-Z\d]{5})(?:_\d+|(?=_text\.html$)))_(?<rest>.*)$/s],
  // The name of the user or group run together, LATE if it was, the user's number and the file's.
  [
    "canvas",
    /(?:^|\/)(?<prefix>(?<name>[^/_]*(?:_\p{L}[^/_]*)*?)(?:_LATE)?_(?<id>\d+)(?:_\d+|(?=_text\.html$)))_(?!attempt_|assignsubmission_)(?<rest>.*)$/su,
  ],
];

/** The site's part of a path comes first. Whatever follows is the student's, and may be made to look like a site's. */
export function originOf(path: string): Origin {
  const matches = patterns.flatMap(([site, pattern]) => {
    const groups = pattern.exec(path)?.groups;
    return groups ? { site, groups } : [];
  });
  const { site, groups = { rest: path } } = greatest(matches, ({ groups }) => groups.rest?.length ?? 0) ?? {};
  const { prefix, id = "", name: given = id, rest = "" } = groups as Record<string, string | undefined>;
  const name = rest.slice(rest.lastIndexOf("/") + 1);
  if (!site) return { name };
  const isAnonymous = given === (site === "moodle" ? "Participant" : "anon");
  return { name, account: { site, id, name: given, isAnonymous }, ...(prefix && { prefix }) };
}

export const isReceipt = ({ account, name }: Origin): boolean => account?.site === "blackboard" && name === "";

/** Moodle's default group has no number. */
export const accountKey = ({ site, id, name }: Account): string => `${site} ${id || name}`;
