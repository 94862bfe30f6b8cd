/**
 * A results file: JSON Lines, only ever added to. A heading says what contest is being held, and
 * every other line is a game. A run whose entrants or seeds differ from the last adds a heading.
 */

import * as v from "valibot";
import { Refusal, withContext } from "../core/refusal.ts";
import { ensure, integer, isRecord, parse } from "../core/schema.ts";
import type { Settings } from "../core/settings.ts";
import { checkSeatCount } from "../engine/definition.ts";
import { asTyped } from "../engine/file_option.ts";
import { loadFaultOf } from "../engine/result.ts";
import type { Game } from "../games/game.ts";
import { gameById } from "../games/mod.ts";
import { parseDocument } from "./document.ts";
import { BOT_ID, formatLine, parseGameRecord } from "./game_record.ts";
import { checkHeader, header } from "./header.ts";

export const MAX_RESULTS_MB = 256;
export const MAX_ENTRANTS = 500;
/** The most games that a contest may play on one seed. */
export const MAX_ROUND_SIZE = 250_000;

/** What all the games of one file have in common. */
export interface Conditions {
  game: string;
  /** For a user's game, the fingerprint of its file. */
  gameFingerprint?: string;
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
  /** The hypotheses of `--sprt=LOW,HIGH`. */
  sprtElo?: [low: number, high: number];
  /** `id` stands for a bot's contents and parameters. Only a league has versions. */
  entrants: { name: string; id: string; version?: number }[];
  refused: RefusedEntry[];
  /** Each list names entries that are the same bytes. */
  copies: string[][];
}

export interface RefusedEntry {
  name: string;
  reason: string;
}

export interface Results {
  /** The last heading. Null: the file has nothing yet. */
  plan: Plan | null;
  games: StoredGame[];
}

/** A game's line, which is parsed again when it is needed, since that takes far less memory. */
export interface StoredGame {
  seed: number;
  /** By seat, with commas between them. */
  ids: string;
  line: string;
  /** The folder that the path of its replay starts from. */
  folder: string;
}

const count = integer();

export const conditionsSchema = v.object({
  game: v.string(),
  gameFingerprint: v.optional(v.string()),
  settings: v.record(v.string(), v.string()),
  moveMs: integer(1),
  bankMs: count,
});

const planSchema: v.GenericSchema<unknown, Plan> = v.object({
  ...conditionsSchema.entries,
  seed: count,
  games: integer(1),
  seats: integer(1),
  gauntlet: v.boolean(),
  sprt: v.boolean(),
  sprtElo: v.optional(
    v.pipe(v.tuple([v.number(), v.number()]), v.check(([low, high]) => low < high, "must rise")),
  ),
  entrants: v.pipe(
    v.array(v.object({ name: v.string(), id: v.pipe(v.string(), v.regex(BOT_ID)) })),
    v.minLength(2),
    v.maxLength(MAX_ENTRANTS),
  ),
  refused: v.array(v.object({ name: v.string(), reason: v.string() })),
  copies: v.optional(v.array(v.array(v.string())), []),
});

const replayedSchema = v.object({ replayed: v.optional(v.array(v.string()), []) });

/** The file's earlier games of the bots whose ids are `replayed` no longer count. */
export function formatPlan(plan: Plan, replayed?: readonly string[]): string {
  return formatLine({ ...header("results"), ...parse(planSchema, plan), replayed });
}

export function withoutBots(games: readonly StoredGame[], ids: readonly string[]): StoredGame[] {
  const dropped = new Set(ids);
  return games.filter((game) => !game.ids.split(",").some((id) => dropped.has(id)));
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

/** Reads what `wholeLines` returns for a file in `folder`. */
export function parseResults(text: string, folder: string): Results {
  const results: Results = { plan: null, games: [] };
  text.split("\n").forEach((line, index) => {
    if (line.trim() === "") return;
    const value = readJson(line);
    if (results.plan === null) checkHeader(value ?? asOtherDocument(text), "results");
    withContext(`line ${index + 1}`, () => {
      ensure(value !== undefined, "it is not JSON; mend or remove that line");
      if (isRecord(value) && "format" in value) {
        results.plan = parsePlan(value, results.plan);
        const { replayed } = parse(replayedSchema, value);
        if (replayed.length > 0) results.games = withoutBots(results.games, replayed);
        return;
      }
      const { seed, ids, result } = parseGameRecord(value);
      // A line may hold a game whose bot could not be started. That game is still to be played.
      if (loadFaultOf(result) === undefined) {
        results.games.push({ seed, ids: ids.join(), line, folder });
      }
    });
  });
  return results;
}

export function conditionsOf(
  { game, settings }: { game: Game; settings: Settings },
  { moveMs, bankMs = 0 }: { moveMs: number; bankMs?: number },
): Conditions {
  return { game: game.id, gameFingerprint: game.file?.fingerprint, settings, moveMs, bankMs };
}

/** Why games under `found` cannot be counted with games under `wanted`; null if they can. */
export function whyIncomparable(found: Conditions, wanted: Conditions): string | null {
  if (found.game !== wanted.game) return `it holds games of ${found.game}, not of ${wanted.game}`;
  if (found.gameFingerprint !== wanted.gameFingerprint) {
    return `the file of ${found.game} has changed since its games were played`;
  }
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
  ensure(
    !plan.sprt || plan.gauntlet || plan.entrants.length === 2,
    "sprt: it compares two bots, or a gauntlet's first with the rest",
  );
  ensure(!plan.gauntlet || plan.seats > 1, "gauntlet: it takes two seats or more");
  const problem = earlier && whyIncomparable(plan, earlier);
  if (problem !== null) throw new Refusal(problem);
  return plan;
}
