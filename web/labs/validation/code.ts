import bootstrap from "cpp:validate/resampling.cpp#bootstrap";
import leaveOneOut from "cpp:validate/resampling.cpp#leave_one_out_error";
import holdOut from "cpp:validate/validation.cpp#hold_out";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...holdOut, says: prose`One fold’s turn. The fit is given only the other rows.` },
  { ...leaveOneOut, says: prose`For least squares, leaving out each row in turn needs only one fit.` },
  { ...bootstrap, says: prose`The bootstrap draws the rows again, with replacement, and fits each time.` },
];
