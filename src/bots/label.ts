/** The syntax of what a user types for a bot: `mine?food=5`, `v2=exec:python3 bot.py`. */

import { join, split } from "shlex";
import { UsageError } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import type { TypedParams } from "../engine/params.ts";
import { isUrl } from "../formats/names.ts";
import { exists, orElse } from "../platform/files.ts";
import { userPath } from "../platform/paths.ts";

const PROGRAM_PREFIX = "exec:";
const MOST_VARIANTS = 1000;

export function isProgram(label: string): boolean {
  return label.startsWith(PROGRAM_PREFIX);
}

export function programLabel(command: readonly string[]): string {
  return PROGRAM_PREFIX + join([...command]);
}

/** The words of a program's command line. `base` is its label without parameters. */
export function commandOf(base: string): string[] {
  let words: string[];
  try {
    words = split(base.slice(PROGRAM_PREFIX.length));
  } catch {
    throw new UsageError(`${quote(base)} ends inside a quote or after a backslash`);
  }
  if (words[0]) return words;
  throw new UsageError(`exec: needs a command; quote it whole, as in "exec:python3 bot.py"`);
}

/** `label` without its parameters, and those as `NAME=VALUE`. */
export function splitLabel(label: string): { base: string; pairs: [string, string][] } {
  // A URL's query, a `?` in a file's name and one inside a command are no parameters.
  const query = isProgram(label) ? /\?(\w[^\s?"'=]*=[^\s?"']*)$/ : /\?([^?]*)$/;
  const found = query.exec(label);
  if (found === null || isUrl(label) || exists(userPath(label))) return { base: label, pairs: [] };
  const pairs = found[1].split("&").map((pair): [string, string] => {
    const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (name !== undefined) return [name, value];
    throw new UsageError(`a parameter is written NAME=VALUE, not ${quote(pair)}`);
  });
  const repeated = pairs.find(([name], index) => pairs.findIndex(([n]) => n === name) < index);
  if (repeated !== undefined) throw new UsageError(`${quote(label)} sets ${repeated[0]} twice`);
  return { base: label.slice(0, found.index), pairs };
}

/** The bot that `label` names, and its parameters. Refuses a sweep. */
export function parseLabel(label: string): { base: string; params: TypedParams } {
  const { base, pairs } = splitLabel(label);
  const values = pairs.map(([name, value]) => {
    if (!value.includes(",")) return [name, orElse(() => decodeURIComponent(value), value)];
    throw new UsageError(`${name}=${value} names several bots, but only one is wanted here`);
  });
  return { base, params: Object.fromEntries(values) };
}

/** A label for each combination of the values in `mine?food=1,5&depth=2,3`. */
export function expandSweep(label: string): string[] {
  const { base, pairs } = splitLabel(label);
  let labels = [base];
  for (const [index, [name, list]] of pairs.entries()) {
    const values = [...new Set(list.split(","))];
    if (labels.length * values.length > MOST_VARIANTS) {
      throw new UsageError(`${quote(label)} names more than ${MOST_VARIANTS} bots`);
    }
    const separator = index === 0 ? "?" : "&";
    labels = labels.flatMap((start) =>
      values.map((value) => `${start}${separator}${name}=${value}`)
    );
  }
  return labels;
}
