/** Packs the bots' marks for a replay file, and unpacks them. */

import * as v from "valibot";
import { withContext } from "../core/refusal.ts";
import { integer } from "../core/schema.ts";
import { CELLS_A_MOVE } from "../engine/mark.ts";
import { MarkBook, type MoveMarks } from "../engine/mark_book.ts";

/** The rough limit on a replay's marks. Half goes to the game's start, and half to its end. */
export const MARKS_KB = 200;

/** The characters that a line of the file takes besides its JSON. */
const INDENT = 8;

/** A row is one mark: seat, step, steps, colour, label, and indexes into `cells` in base 36. */
export const packedMarksSchema = v.object({
  cells: v.array(v.unknown()),
  rows: v.array(v.tuple([
    integer(),
    integer(),
    v.nullable(v.number()),
    v.nullable(v.string()),
    v.nullable(v.string()),
    v.string(),
  ])),
});

type PackedMarks = v.InferOutput<typeof packedMarksSchema>;
type Row = PackedMarks["rows"][number];

/** Packs as many marks as fit the limit. Returns undefined if there are none, to omit the field. */
export function packMarks(moves: readonly MoveMarks[]): PackedMarks | undefined {
  if (moves.length === 0) return undefined;
  const cells: unknown[] = [];
  const codes = new Map<string, string>();
  let size = 0;
  const codeOf = (cell: unknown): string => {
    const key = JSON.stringify(cell);
    if (!codes.has(key)) {
      codes.set(key, (cells.push(cell) - 1).toString(36));
      size += key.length + INDENT;
    }
    return codes.get(key)!;
  };
  const rowsOf = ({ seat, step, marks }: MoveMarks): Row[] =>
    marks.map(({ cells, steps = null, colour = null, label = null }) => {
      const row: Row = [seat, step, steps, colour, label, cells.map(codeOf).join(" ")];
      size += JSON.stringify(row).length + INDENT;
      return row;
    });
  const [start, end]: Row[][][] = [[], []];
  let [first, last] = [0, moves.length - 1];
  while (first <= last && size < MARKS_KB * 500) start.push(rowsOf(moves[first++]));
  while (first <= last && size < MARKS_KB * 1000) end.push(rowsOf(moves[last--]));
  return { cells, rows: [...start, ...end.reverse()].flat() };
}

export function unpackMarks(packed: PackedMarks | undefined): MoveMarks[] {
  const book = new MarkBook();
  for (const [seat, step, steps, colour, label, codes] of packed?.rows ?? []) {
    const cells = codes.split(" ", codes === "" ? 0 : CELLS_A_MOVE + 1)
      .map((code) => packed!.cells[parseInt(code, 36)]);
    withContext(`marks: step ${step}`, () => book.add(seat, step, { cells, colour, label, steps }));
  }
  return book.moves;
}
