/** `--csv FILE`: a table for a spreadsheet. */

import type { RatingTable } from "../../arena/table.ts";
import { withContext } from "../../core/refusal.ts";
import { writeAtomically } from "../../platform/atomic_write.ts";
import { userPath } from "../../platform/paths.ts";
import { printable } from "../../tui/text.ts";
import { rowJson } from "./rating_table.ts";

/** Without this mark, Excel reads the file in the computer's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";
/** A spreadsheet would take these for a formula, a number, a date or a truth value. */
const NOT_TEXT =
  /^\s*([=+\-@]|[\d.]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ .-]?\d+$)/i;

/** These are left blank for a bot that has no rating. */
const RATING_COLUMNS = ["place", "elo", "mean", "low", "high"];

/** Writes a line for each entry, best first. An entry that has never played has only its reason. */
export function writeCsv(file: string, table: RatingTable): void {
  const reasons = new Map(table.plan.refused.map(({ name, reason }) => [name, reason]));
  const ratings = table.rows.map(({ rating }) => rating?.value.toFixed(2));
  const rows: Record<string, string | number | undefined>[] = table.rows.map((row, index) => {
    const fields = rowJson(table.plan, row);
    const place = ratings.indexOf(ratings[index]) + 1;
    const cells = Object.entries({ place, ...fields, refused: reasons.get(fields.bot) });
    const isBlank = (column: string): boolean =>
      row.rating === null && RATING_COLUMNS.includes(column);
    return Object.fromEntries(cells.map(([column, cell]) => [column, isBlank(column) ? "" : cell]));
  });
  const listed = new Set(rows.map(({ bot }) => bot));
  for (const [bot, refused] of reasons) if (!listed.has(bot)) rows.push({ bot, refused });
  const columns = Object.keys(rows[0] ?? { bot: "" });
  const lines = [columns, ...rows.map((row) => columns.map((column) => cellOf(row[column])))];
  const text = BYTE_ORDER_MARK + lines.map((cells) => `${cells.join(",")}\r\n`).join("");
  withContext(file, () => writeAtomically(userPath(file), text));
}

function cellOf(value: string | number = ""): string {
  if (typeof value === "number" || value === "") return `${value}`;
  return `"${NOT_TEXT.test(value) ? "'" : ""}${printable(value).replaceAll('"', '""')}"`;
}
