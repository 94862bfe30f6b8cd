/** Parses nsnake's level files, with any number of starts. docs/games/snake.md describes them. */

import { Refusal } from "../../../core/refusal.ts";
import { findWord } from "../../../core/settings.ts";
import { counted, quote } from "../../../core/wording.ts";
import { cellsWith } from "../../snake_board/picture.ts";
import { START_CHARACTER, wallsIn } from "./drawing.ts";
import { MAX_SIDE, WALL_CHARACTER } from "./grid.ts";
import type { Cell } from "./types.ts";

const FIELDS = ["name", "author", "date", "comment"] as const;
const FIELD_LENGTH = 200;

/** A level as its file draws it, without the outer ring. A field that it lacks is empty. */
export interface LevelFile extends Record<typeof FIELDS[number], string> {
  width: number;
  height: number;
  /** Each cell is `WALL_CHARACTER` or `FLOOR_CHARACTER`. */
  rows: readonly string[];
  /** The snakes' starting cells in reading order, which is also seat order. */
  starts: readonly (Cell & { line: number })[];
  /** The numbers of the file's lines `start` and `end`. */
  startLine: number;
  endLine: number;
}

interface Line {
  /** The line's number, counted from 1. */
  number: number;
  text: string;
}

export function looksLikeLevel(text: string): boolean {
  return /^[^\S\r\n]*(start|#{3,})[^\S\r\n]*$/im.test(text);
}

/** Parses a level's text. A broken level is refused with the line and the cause. */
export function parseLevel(text: string): LevelFile {
  const lines = text.split(/\r\n?|\n/)
    .map((line, index): Line => ({ number: index + 1, text: withoutComment(line) }))
    .filter(({ text }) => text !== "");
  if (lines.length === 0) refuse(1, "the file is empty, or has only comments");
  const [start, end] = findBounds(lines);
  const [startLine, endLine] = [lines[start].number, lines[end].number];
  const drawing = lines.slice(start + 1, end);
  if (drawing.length < 3) {
    refuse(
      endLine,
      `found ${counted(drawing.length, "row")}, too few for a ring of # round a floor`,
    );
  }
  const cells = readRows(drawing);
  const starts = cellsWith(cells, START_CHARACTER)
    .map(({ x, y }) => ({ x, y, line: drawing[y + 1].number }));
  if (starts.length === 0) {
    refuse(
      startLine,
      `the rows up to line ${endLine} have no start; mark one with ${START_CHARACTER}`,
    );
  }
  return {
    ...readFields([...lines.slice(0, start), ...lines.slice(end + 1)]),
    width: cells[0].length,
    height: cells.length,
    rows: wallsIn(cells),
    starts,
    startLine,
    endLine,
  };
}

function refuse(line: number, cause: string): never {
  throw new Refusal(`line ${line}: ${cause}`);
}

/** Strips a `;` comment. A `;` between a row's walls is floor, and one inside a word is text. */
function withoutComment(line: string): string {
  const text = line.trim();
  const from = text.startsWith(WALL_CHARACTER) ? text.lastIndexOf(WALL_CHARACTER) : 0;
  const comment = text.slice(from).search(/(?<=^|^#|^start|^end|\s);/i);
  return comment < 0 ? text : text.slice(0, from + comment).trimEnd();
}

/** Returns the indices of the lines `start` and `end`. */
function findBounds(lines: readonly Line[]): [number, number] {
  const indexOf = (word: string, after: number): number =>
    lines.findIndex(({ text }, index) => index > after && text.toLowerCase() === word);
  const last = lines.at(-1)!;
  const start = indexOf("start", -1);
  if (start < 0) {
    const firstRow = lines.find(({ text }) => /^#{3,}$/.test(text));
    refuse((firstRow ?? last).number, 'there is no line "start" before the rows');
  }
  const end = indexOf("end", start);
  if (end < 0) refuse(last.number, 'there is no line "end" after the rows');
  const second = indexOf("start", start);
  if (second >= 0) refuse(lines[second].number, 'found a second "start"; a file holds one level');
  return [start, end];
}

/** Checks the drawing, and returns the characters inside its outer ring, row by row. */
function readRows(drawing: readonly Line[]): string[][] {
  const limit = `the limit of ${MAX_SIDE}x${MAX_SIDE}`;
  if (drawing.length > MAX_SIDE + 2) {
    refuse(drawing[MAX_SIDE + 2].number, `the board is ${drawing.length - 2} high, over ${limit}`);
  }
  const rows = drawing.map(({ text }) => [...text.normalize()]);
  // The odd row out is blamed, even if it is the first.
  const [usual] = [...new Set(rows.map(({ length }) => length))]
    .map((length) => rows.filter((row) => row.length === length))
    .sort((a, b) => b.length - a.length);
  const span = usual[0].length;
  if (span > MAX_SIDE + 2) {
    refuse(drawing[rows.indexOf(usual[0])].number, `the board is ${span - 2} wide, over ${limit}`);
  }
  rows.forEach((row, y) => {
    const { number } = drawing[y];
    if (row.length !== span) {
      const hint = row.includes("\t") ? "; write spaces for its tabs" : "";
      refuse(number, `the rows are ragged: this one is ${row.length} wide, not ${span}${hint}`);
    }
    const isRing = (x: number): boolean => y % (rows.length - 1) === 0 || x === 0 || x === span - 1;
    const gap = row.findIndex((character, x) => isRing(x) && character !== WALL_CHARACTER);
    if (gap < 0) return;
    refuse(
      number,
      `found ${quote(row[gap])} in the outer ring, which must be all ${WALL_CHARACTER}`,
    );
  });
  return rows.slice(1, -1).map((row) => row.slice(1, -1));
}

/** Reads the `key=value` lines. It skips unknown keys and other lines, as nsnake does. */
function readFields(lines: readonly Line[]): Pick<LevelFile, typeof FIELDS[number]> {
  const fields = { name: "", author: "", date: "", comment: "" };
  for (const { text } of lines) {
    const equals = text.indexOf("=");
    const field = equals < 0 ? undefined : findWord(text.slice(0, equals), FIELDS);
    if (field === undefined) continue;
    const value = text.slice(equals + 1).replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
    fields[field] = [...value.normalize()].slice(0, FIELD_LENGTH).join("");
  }
  return fields;
}
