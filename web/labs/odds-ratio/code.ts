import groupOdds from "cpp:stats/odds.cpp#group_odds";
import oddsTable from "cpp:stats/odds.cpp#odds_table";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...groupOdds, says: prose`One row of the table: its total, risk, odds and log-odds.` },
  { ...oddsTable, says: prose`The two rows compared.` },
];
