import { Refusal } from "./refusal.ts";

/** Deeper nesting is refused, before it can overflow the stack of whatever walks the value. */
export const MAX_DEPTH = 32;

const [QUOTE, BACKSLASH, COLON] = [0x22, 0x5c, 0x3a];

export function tooDeep(): Refusal {
  return new Refusal(`it is nested more than ${MAX_DEPTH} levels deep`);
}

/** Reads JSON that a program wrote. */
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

/** Whether some object in `text` has a key twice. `value` is what `JSON.parse` made of it. */
export function hidesKeys(text: string, value: unknown): boolean {
  let colons = 0;
  for (let i = 0, quoted = false; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) quoted = !quoted;
    else if (code === BACKSLASH) i++;
    else if (code === COLON && !quoted) colons++;
  }
  return colons > countKeys(value);
}

function countKeys(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const inner = Object.values(value);
  let count = Array.isArray(value) ? 0 : inner.length;
  for (const each of inner) count += countKeys(each);
  return count;
}

/** A line that fills `limit` is the first piece of a longer one, which would only seem broken. */
export function checkLength(line: string, limit: number): void {
  if (line.length >= limit) throw new Refusal(`it is longer than the limit of ${limit >> 10} kB`);
}

function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  if (depth === MAX_DEPTH) throw tooDeep();
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1);
}
