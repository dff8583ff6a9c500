import type { HandIn } from "../assignment/hand-in.ts";
import type { Given } from "./archive.ts";
import type { Origin } from "./origin.ts";

export interface Received extends Given {
  /** Of its path and its contents. */
  key: string;
  origin: Origin;
  handIn?: HandIn;
}

export type Submission = Received & { handIn: HandIn };
