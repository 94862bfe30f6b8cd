/**
 * A results file: JSON Lines, only ever added to. A heading says what contest is being held, and
 * every other line is a game. A run whose entrants or seeds differ from the last adds a heading.
 */

import * as v from "valibot";
import { Refusal, within } from "../core/refusal.ts";
import { ensure, integer, isRecord, parse } from "../core/schema.ts";
import type { Settings } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { checkSeatCount } from "../engine/definition.ts";
import { asTyped } from "../engine/file_option.ts";
import { FAULT_KINDS } from "../engine/player.ts";
import { faultsOf, type MatchResult } from "../engine/result.ts";
import type { ThinkingTime } from "../engine/thinking_time.ts";
import { gameById } from "../games/mod.ts";
import { parseDocument } from "./document.ts";
import { checkHeader, header } from "./header.ts";

export const MAX_RESULTS_MB = 256;
export const MAX_ENTRANTS = 500;
/** The most games that a contest may play on one seed. */
export const MAX_ROUND_SIZE = 250_000;

/** What all the games of one file have in common. */
export interface Conditions {
  game: string;
  settings: Settings;
  moveMs: number;
  bankMs: number;
}

/** Who is to play, and how much. */
export interface Plan extends Conditions {
  /** The first round's. */
  seed: number;
  /** For each group of bots. */
  games: number;
  seats: number;
  gauntlet: boolean;
  sprt: boolean;
  /** `id` stands for a bot's contents and parameters. */
  entrants: { name: string; id: string }[];
  refused: { name: string; reason: string }[];
}

/** The lists are by seat. */
export interface GameRecord {
  seed: number;
  /** The names are for people. A game is known by `ids`. */
  bots: string[];
  ids: string[];
  result: MatchResult;
  times: readonly ThinkingTime[];
  /** Its replay file, from the folder of the results file. */
  replay?: string;
}

export interface Results {
  /** The last heading. Null: the file has nothing yet. */
  plan: Plan | null;
  games: GameRecord[];
}

const id = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}(-\d{1,4})?$/, "is not a bot's id"));
const count = integer();
const duration = v.pipe(v.number(), v.minValue(0));

const planSchema: v.GenericSchema<Plan> = v.object({
  game: v.string(),
  settings: v.record(v.string(), v.string()),
  moveMs: integer(1),
  bankMs: count,
  seed: count,
  games: integer(1),
  seats: integer(1),
  gauntlet: v.boolean(),
  sprt: v.boolean(),
  entrants: v.pipe(
    v.array(v.object({ name: v.string(), id })),
    v.minLength(2),
    v.maxLength(MAX_ENTRANTS),
  ),
  refused: v.array(v.object({ name: v.string(), reason: v.string() })),
});

const fault = v.object({
  seat: count,
  kind: v.picklist(FAULT_KINDS),
  step: count,
  message: v.string(),
});

const gameSchema: v.GenericSchema<GameRecord> = v.object({
  seed: count,
  bots: v.array(v.string()),
  ids: v.array(id),
  result: v.object({
    steps: count,
    scores: v.array(v.number()),
    winner: v.nullable(count),
    ranks: v.array(count),
    end: v.string(),
    fault: v.optional(fault),
    faults: v.optional(v.array(fault)),
  }),
  times: v.array(v.object({ moves: count, totalMs: duration, slowestMs: duration, missed: count })),
  replay: v.optional(v.string()),
});

export function formatPlan(plan: Plan): string {
  return formatLine({ ...header("results"), ...parse(planSchema, plan) });
}

export function formatGame(game: GameRecord): string {
  const round = (ms: number): number => Math.round(ms * 1000) / 1000;
  const times = game.times.map((time) => {
    return { ...time, totalMs: round(time.totalMs), slowestMs: round(time.slowestMs) };
  });
  return formatLine({ ...game, times });
}

/** In ASCII, so that a line which is cut anywhere leaves the file valid UTF-8. */
function formatLine(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[^ -~]/g, escape)}\n`;
}

/** `saved` up to the end of its last whole line. A run that was killed may have begun another. */
export function wholeLines(saved: string): string {
  const text = saved.replace(/\r\n?/g, "\n");
  const end = text.lastIndexOf("\n") + 1;
  const last = text.slice(end);
  const start = end === 0 ? JSON.stringify(header("results")).split(",")[0] : "{";
  const isOurs = start.startsWith(last) || last.startsWith(start);
  return isOurs && readJson(last) === undefined ? text.slice(0, end) : `${text}\n`;
}

/** Reads what `wholeLines` returns. */
export function parseResults(text: string): Results {
  const results: Results = { plan: null, games: [] };
  text.split("\n").forEach((line, index) => {
    if (line.trim() === "") return;
    const value = readJson(line);
    if (results.plan === null) checkHeader(value ?? asOtherDocument(text), "results");
    within(`line ${index + 1}`, () => {
      ensure(value !== undefined, "it is not JSON; mend or remove that line");
      if (isRecord(value) && "format" in value) results.plan = parsePlan(value, results.plan);
      else results.games.push(parseGame(value));
    });
  });
  return results;
}

/** Why games under `found` cannot be counted with games under `wanted`; null if they can. */
export function whyIncomparable(found: Conditions, wanted: Conditions): string | null {
  if (found.game !== wanted.game) return `it holds games of ${found.game}, not of ${wanted.game}`;
  const differs = (theirs: string, ours: string): string =>
    `its games were played with ${theirs}, not ${ours}`;
  for (const [flag, key] of [["--move-ms", "moveMs"], ["--bank-ms", "bankMs"]] as const) {
    if (found[key] !== wanted[key]) return differs(`${flag} ${found[key]}`, `${wanted[key]}`);
  }
  const keys = Object.keys({ ...found.settings, ...wanted.settings });
  const key = keys.find((key) => found.settings[key] !== wanted.settings[key]);
  if (key === undefined) return null;
  const [theirs, ours] = [found, wanted].map(({ settings }) => asTyped(settings)[key]);
  return differs(`${key}=${theirs}`, theirs === ours ? "this version of that file" : ours);
}

function readJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** A save or a replay takes many lines, and is told apart so that the refusal can name it. */
function asOtherDocument(text: string): unknown {
  try {
    return parseDocument(text);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function parsePlan(value: unknown, earlier: Plan | null): Plan {
  checkHeader(value, "results");
  const plan = parse(planSchema, value);
  const game = gameById(plan.game);
  // An option that a later release adds has its initial value in older files.
  plan.settings = { ...game.options.initial, ...plan.settings };
  checkSeatCount(game, plan.seats);
  ensure(plan.entrants.length >= plan.seats, "entrants: there are fewer than seats");
  ensure(!plan.sprt || plan.entrants.length === 2, "sprt: it compares exactly two bots");
  ensure(!plan.gauntlet || plan.seats > 1, "gauntlet: it takes two seats or more");
  const problem = earlier && whyIncomparable(plan, earlier);
  if (problem !== null) throw new Refusal(problem);
  return plan;
}

function parseGame(value: unknown): GameRecord {
  const game = parse(gameSchema, value);
  const { ids, result, times } = game;
  const seats = ids.length;
  ensure(
    result.scores.length === seats && result.ranks.length === seats && times.length === seats,
    "scores, ranks and times must have one entry for each seat",
  );
  const named = Math.max(result.winner ?? 0, ...faultsOf(result).map(({ seat }) => seat));
  if (named >= seats) throw new Refusal(`it names seat ${quote(named)}, which nobody held`);
  return game;
}
