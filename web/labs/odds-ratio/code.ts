import groupOdds from "cpp:stats/odds.cpp#group_odds";
import oddsTable from "cpp:stats/odds.cpp#odds_table";
import { prose } from "../../text/rich.ts";
import type { Excerpt } from "../kit/definition/view.ts";

export const code: Excerpt[] = [
  { ...groupOdds, says: prose`One row of the table: its total, risk, odds and log-odds.` },
  { ...oddsTable, says: prose`The two rows compared.` },
];
