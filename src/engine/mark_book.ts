import * as v from "valibot";
import { reasonOf } from "../core/refusal.ts";
import { ensure, integer, isRecord, onlyFields, parse } from "../core/schema.ts";
import { alternatives, quote } from "../core/wording.ts";
import type { LogSink } from "./log.ts";
import { CELLS_A_MOVE, MARK_COLOURS, type MarkColour } from "./mark.ts";
import type { Seat } from "./outcome.ts";

export const MARKS_A_MOVE = 500;
const LABEL_LENGTH = 40;

/** A long game keeps about this many cells from its start, and at least as many from its end. */
export const CELLS_KEPT = 100_000;
/** The memory that a mark takes besides its cells, as a number of cells. */
export const MARK_OVERHEAD = 8;

/** A checked mark. A cell is a number or a small flat object, but it may be off the board. */
export interface Mark {
  cells: readonly unknown[];
  colour?: MarkColour;
  label?: string;
  steps?: number;
}

/** What one seat marked while it answered the view of `step`. */
export interface MoveMarks {
  seat: Seat;
  step: number;
  marks: Mark[];
}

/** Takes one unchecked mark that a bot made while it answered the view of `step`. */
export type MarkSink = (step: number, mark: unknown) => void;

const isWord = (value: unknown): boolean => typeof value === "string" && /^\w{1,12}$/.test(value);

function isCell(cell: unknown): boolean {
  if (!isRecord(cell)) return Number.isInteger(cell);
  let fields = 0;
  for (const key in cell) {
    if (++fields > 4 || key.length > 12) return false;
    if (!Number.isInteger(cell[key]) && !isWord(cell[key])) return false;
  }
  return fields > 0;
}

function isColour(colour: unknown): boolean {
  return MARK_COLOURS.some((name) => name === colour) ||
    (typeof colour === "string" && /^#[\da-f]{6}$/i.test(colour));
}

const markSchema = onlyFields({
  cells: v.pipe(v.unknown(), v.transform((cells) => Array.isArray(cells) ? cells : [cells])),
  colour: v.nullish(v.custom<MarkColour>(
    isColour,
    ({ input }) => `found ${quote(input)}, expected ${alternatives([...MARK_COLOURS, "#rrggbb"])}`,
  )),
  label: v.nullish(v.union([v.string(), v.number()])),
  steps: v.nullish(integer(1)),
});

/** Checks a mark that a bot or a file gives. The label is cut, and loses its control characters. */
export function parseMark(raw: unknown): Mark {
  const { cells, colour, label, steps } = parse(markSchema, raw);
  const wrong = cells.findIndex((cell) => !isCell(cell));
  ensure(wrong < 0, `cells: found ${quote(cells[wrong] ?? null)}, which is no cell`);
  const text = String(label ?? "").slice(0, LABEL_LENGTH).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " ");
  return {
    cells,
    ...(colour && { colour }),
    ...(text !== "" && { label: text }),
    ...(steps && { steps }),
  };
}

/**
 * Returns the marks of `seat` that are on the board at `step`. `moves` must be in order of play.
 */
export function marksAt(moves: readonly MoveMarks[], seat: Seat, step: number): Mark[] {
  const move = moves.findLast((move) => move.seat === seat && move.step <= step);
  return move?.marks.filter(({ steps = 1 }) => step < move.step + steps) ?? [];
}

/** The marks of one game. In a long game, those from the middle are dropped. */
export class MarkBook {
  readonly moves: MoveMarks[] = [];
  /** By seat: its last move, and how many cells that has. */
  readonly #latest: { move: MoveMarks; cells: number }[] = [];
  #size = 0;

  /** Refuses a wrong mark, and one that is over a move's limits. */
  add(seat: Seat, step: number, raw: unknown): void {
    if (this.#latest[seat]?.move.step !== step) {
      this.#latest[seat] = { move: { seat, step, marks: [] }, cells: 0 };
    }
    const latest = this.#latest[seat];
    const { marks } = latest.move;
    ensure(marks.length < MARKS_A_MOVE, `a move may have ${MARKS_A_MOVE} marks at most`);
    const mark = parseMark(raw);
    const cells = latest.cells + mark.cells.length;
    ensure(cells <= CELLS_A_MOVE, `a move may mark ${CELLS_A_MOVE} cells at most`);
    latest.cells = cells;
    if (marks.push(mark) === 1) this.moves.push(latest.move);
    this.#size += mark.cells.length + MARK_OVERHEAD;
    if (this.#size > 3 * CELLS_KEPT) this.#dropMiddle();
  }

  #dropMiddle(): void {
    const { moves } = this;
    let first = 0;
    for (let size = 0; size < CELLS_KEPT; first++) size += sizeOf(moves[first]);
    let end = first;
    while (this.#size > 2 * CELLS_KEPT) this.#size -= sizeOf(moves[end++]);
    moves.splice(first, end - first);
  }
}

function sizeOf({ marks }: MoveMarks): number {
  return marks.reduce((size, { cells }) => size + cells.length + MARK_OVERHEAD, 0);
}

/**
 * Adds a seat's marks to `book`. The first invalid one is logged and is no fault, since marks are
 * sent only while somebody watches, and watching must not change a game.
 */
export function markSink(book: MarkBook, seat: Seat, log: LogSink): MarkSink {
  let hasLogged = false;
  return (step, mark) => {
    try {
      book.add(seat, step, mark);
    } catch (error) {
      if (!hasLogged) log(step, `mark: ${reasonOf(error)}`);
      hasLogged = true;
    }
  };
}
