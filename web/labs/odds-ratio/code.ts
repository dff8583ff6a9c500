import groupOdds from "cpp:models/odds.cpp#group_odds";
import oddsTable from "cpp:models/odds.cpp#odds_table";
import { prose } from "../kit/rich.ts";
import type { Excerpt } from "../kit/view.ts";

export const code: Excerpt[] = [
  { ...groupOdds, says: prose`One row of the table: its total, risk, odds and log-odds.` },
  { ...oddsTable, says: prose`The two rows compared.` },
];
