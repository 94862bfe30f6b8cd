/** JSON text, as people type it and as we write it. */

import * as jsonc from "jsonc-parser";
import { MAX_DEPTH, tooDeep } from "../core/json.ts";
import { Refusal } from "../core/refusal.ts";
import { ensure } from "../core/schema.ts";
import { suggestWord } from "../core/settings.ts";
import { quote } from "../core/wording.ts";

export const MAX_FILE_MB = 32;
/** How a results file starts. It is JSON Lines, so it gets its own message and no JSON error. */
const RESULTS_START = '{"format":"botcade-results"';

/** Refuses a key that is not `known`, since in a file that people type it is likely misspelt. */
export function checkKeys(fields: object, known: readonly string[]): void {
  const unknown = Object.keys(fields).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw new Refusal(`unknown key ${quote(unknown)}; ${suggestWord(unknown, known)}`);
}

export function refuseRepeat(problem: string): never {
  throw new Refusal(`${problem}; keep one`);
}

/**
 * Reads JSON as people type it, with comments and trailing commas. `onRepeat` is told of each key
 * that is there twice; if it lets that pass, the last value counts.
 */
export function parseDocument(
  text: string,
  onRepeat: (problem: string) => void = refuseRepeat,
): unknown {
  if (text.trim() === "") throw new Refusal("the file is empty");
  ensure(!text.startsWith(RESULTS_START), "it is a results file; open it with report");
  const options = { allowTrailingComma: true };
  /** For each open bracket, the line of each key in it. */
  const open: Map<string, number>[] = [];
  // `open` cannot tell this, since the parser closes brackets before it reports a missing one.
  let opened = false;
  const enter = (): void => {
    opened = true;
    if (open.push(new Map()) > MAX_DEPTH) throw tooDeep();
  };
  const leave = (): void => void open.pop();
  jsonc.visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty(key, _offset, _length, line, _column, parents): void {
      const first = open.at(-1)!.get(key);
      open.at(-1)!.set(key, line);
      if (first === undefined) return;
      const lines = first === line ? `line ${line + 1}` : `lines ${first + 1} and ${line + 1}`;
      onRepeat(`${quote([...parents(), key].join("."))} is there twice, on ${lines}`);
    },
    onError(code, offset, length, line, column): void {
      const place = `line ${line + 1}, column ${column + 1}`;
      // Text that is copied from a web page has these, and they look like plain spaces.
      if (/^[^"]*\u00a0/.test(text.slice(offset, offset + length))) {
        throw new Refusal(`there is a no-break space at ${place}; replace each with a plain space`);
      }
      const problem = jsonc.printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
      const atEnd = offset + length >= text.trimEnd().length;
      const closed = problem === "end of file expected" || /[\]}]\s*$/.test(text.slice(offset));
      if (opened && atEnd && !closed) throw new Refusal(`the file is cut off at ${place}`);
      const found = quote(text.slice(offset, offset + Math.max(1, length)));
      throw new Refusal(`it is not valid JSON: ${problem} at ${place}, found ${found}`);
    },
  }, options);
  return jsonc.parse(text, [], options);
}

/** JSON that people can read: indented, but with each list of plain values on one line. */
export function formatDocument(document: unknown): string {
  return `${format(document, "")}\n`;
}

function format(value: unknown, indent: string): string {
  const isFlat = (inner: unknown): boolean => typeof inner !== "object" || inner === null;
  if (isFlat(value) || (indent !== "" && Object.values(value as object).every(isFlat))) {
    return JSON.stringify(value);
  }
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const lines = Object.entries(value as object).filter(([, field]) => field !== undefined).map((
    [key, field],
  ) => inner + (Array.isArray(value) ? "" : `${JSON.stringify(key)}: `) + format(field, inner));
  return `${open}\n${lines.join(",\n")}\n${indent}${close}`;
}
