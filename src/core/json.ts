import { Refusal } from "./refusal.ts";

/** Deeper nesting is refused, before it can overflow the stack of whatever walks the value. */
export const MAX_DEPTH = 32;

export function tooDeep(): Refusal {
  return new Refusal(`it is nested more than ${MAX_DEPTH} levels deep`);
}

/** Parses JSON that a program wrote. It refuses text that is broken or nested too deeply. */
export function parseMessage(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal("it is not JSON");
  }
  checkDepth(value, 0);
  return value;
}

/**
 * Refuses a line that fills `limit`. Such a line has been cut from a longer one, and would
 * otherwise be reported as broken JSON.
 */
export function checkLength(line: string, limit: number): void {
  if (line.length >= limit) throw new Refusal(`it is longer than the limit of ${limit >> 10} kB`);
}

/**
 * Returns `value` as a line of JSON. Each UTF-16 unit that `escaped` matches is written as a `\u`
 * escape, so that pattern needs the `g` flag.
 */
export function jsonLine(value: unknown, escaped: RegExp): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(escaped, escape)}\n`;
}

function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  if (depth === MAX_DEPTH) throw tooDeep();
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1);
}
