/** Checks the members of what a user's file exports as its game. */

import * as v from "valibot";
import { refusalOf } from "../core/refusal.ts";
import { integer, isRecord, parse } from "../core/schema.ts";
import { likelyWord } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { optionSetOf } from "../engine/options.ts";
import type { GameSpec } from "./spec.ts";

/** No game has more seats than this. */
export const MOST_SEATS = 8;

const textLike = (pattern: RegExp, expected: string): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.regex(pattern, ({ input }) => `found ${quote(input)}, expected ${expected}`),
  );
const hook = v.optional(v.function());
const text = v.optional(v.string());
const optionValue = v.union([v.string(), v.number(), v.boolean()]);
const wholeNumber = v.optional(integer(-1e9, 1e9));

const option = v.pipe(
  v.object({
    about: text,
    initial: optionValue,
    min: wholeNumber,
    max: wholeNumber,
    choices: v.optional(v.array(optionValue)),
  }),
  v.check(({ initial, choices }) => typeof initial !== "string" || !!choices, "needs `choices`"),
);

/** The members that a user's game may have. The others take types that are not public. */
const MEMBERS: Partial<Record<keyof GameSpec, v.GenericSchema>> = {
  id: textLike(/^[a-z][a-z\d_-]{0,31}$/, "up to 32 small letters and digits, a letter first"),
  seats: v.pipe(v.array(integer(1, MOST_SEATS)), v.minLength(1)),
  start: v.function(),
  toAct: v.function(),
  actions: v.function(),
  play: v.function(),
  outcome: v.function(),
  version: v.optional(integer(1)),
  options: v.optional(v.record(textLike(/^[a-z][a-z\d]*$/i, "letters and digits"), option)),
  view: hook,
  hasSecrets: v.optional(v.boolean()),
  scores: hook,
  tickMs: v.optional(v.union([v.function(), v.pipe(v.number(), v.finite(), v.minValue(1))])),
  stepLimit: v.optional(integer(1, 100_000)),
  title: v.optional(textLike(/^\P{C}{1,32}$/u, "a line of up to 32 characters")),
  tagline: text,
  help: v.optional(v.array(v.string())),
  titleColours: v.optional(v.tuple([v.number(), v.number()])),
  emblem: v.optional(v.object({
    rows: v.pipe(v.array(v.string()), v.minLength(1)),
    colours: v.record(v.string(), v.number()),
  })),
  draw: hook,
  input: hook,
  hints: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  summary: hook,
  legend: hook,
  observation: hook,
  allActions: hook,
};

/** Says which member of `game` is wrong and why, or returns null. */
export function whyBadSpec(game: unknown): { member: string; problem: string } | null {
  if (!isRecord(game)) {
    return { member: "", problem: "it has no game; write `export default defineGame({ ... })`" };
  }
  const known = Object.keys(MEMBERS);
  const unknown = Object.keys(game).find((member) => !known.includes(member));
  if (unknown !== undefined) {
    const likely = likelyWord(unknown, known);
    const hint = likely === undefined ? "put it outside defineGame" : `did you mean "${likely}"?`;
    return {
      member: unknown,
      problem: `a game's file can have no member ${quote(unknown)}; ${hint}`,
    };
  }
  for (const [member, schema] of Object.entries(MEMBERS)) {
    const problem = refusalOf(() => parse(v.object({ [member]: schema }), game));
    if (problem !== null) return { member, problem };
  }
  const options = optionSetOf((game as unknown as GameSpec).options);
  const problem = refusalOf(() => options.parse(options.initial));
  return problem === null
    ? null
    : { member: "options", problem: `options: the initial ${problem}` };
}
