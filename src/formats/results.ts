/**
 * A results file: JSON Lines, only ever added to. A heading says what contest is being held, and
 * every other line is a game. A run whose entrants or seeds differ from the last adds a heading.
 */

import * as v from "valibot";
import { Refusal, withContext } from "../core/refusal.ts";
import { ensure, integer, isRecord, parse } from "../core/schema.ts";
import { checkSeatCount } from "../engine/definition.ts";
import { loadFaultOf } from "../engine/result.ts";
import { gameById } from "../games/mod.ts";
import { conditionsSchema, whyIncomparable } from "./conditions.ts";
import { parseDocument } from "./document.ts";
import { formatLine, parseGameRecord } from "./game_record.ts";
import { checkHeader, header } from "./header.ts";
import { botIdSchema, count } from "./schemas.ts";

export const MAX_RESULTS_MB = 256;
export const MAX_ENTRANTS = 500;
/** The most games that a contest may play on one seed. */
export const MAX_ROUND_SIZE = 250_000;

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
  /** The ids of its bots by seat, with commas between them. */
  ids: string;
  line: string;
  /** The folder that the path of its replay starts from. */
  folder: string;
}

const planSchema = v.object({
  ...conditionsSchema.entries,
  /** The seed of the first round. */
  seed: count,
  /** How many games each group of bots plays. */
  games: integer(1),
  seats: integer(1),
  gauntlet: v.boolean(),
  sprt: v.boolean(),
  /** The hypotheses of `--sprt=LOW,HIGH`. */
  sprtElo: v.optional(
    v.pipe(v.tuple([v.number(), v.number()]), v.check(([low, high]) => low < high, "must rise")),
  ),
  entrants: v.pipe(
    v.array(v.object({ name: v.string(), id: botIdSchema })),
    v.minLength(2),
    v.maxLength(MAX_ENTRANTS),
  ),
  refused: v.array(v.object({ name: v.string(), reason: v.string() })),
  /** Each list names entries that are the same bytes. */
  copies: v.optional(v.array(v.array(v.string())), []),
});

/** Who is to play, and how much. */
export interface Plan extends v.InferOutput<typeof planSchema> {
  /** `id` is the hash of a bot's contents and parameters. Only a league has versions. */
  entrants: { name: string; id: string; version?: number }[];
}

const replayedSchema = v.object({ replayed: v.optional(v.array(v.string()), []) });

/** Formats a heading. It cancels the file's earlier games of the bots whose ids are `replayed`. */
export function formatPlan(plan: Plan, replayed?: readonly string[]): string {
  return formatLine({ ...header("results"), ...parse(planSchema, plan), replayed });
}

export function withoutBots(games: readonly StoredGame[], ids: readonly string[]): StoredGame[] {
  const dropped = new Set(ids);
  return games.filter((game) => !game.ids.split(",").some((id) => dropped.has(id)));
}

/** Drops an unfinished last line from `saved`, which a run that was killed may have left. */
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

function readJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Parses `text` as one document, such as a save, so that the refusal can say what it is. */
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
  const fields = parse(planSchema, value);
  const game = gameById(fields.game);
  // An option that a later release adds has its initial value in older files.
  const plan = { ...fields, settings: { ...game.options.initial, ...fields.settings } };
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

export function describeRefused({ name, reason }: RefusedEntry): string {
  return `${name} is refused: ${reason}`;
}
