/** Wraps a user's game, so that whatever its code does wrong is refused with its file and line. */

import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { GameError } from "../engine/game_state.ts";
import { copyJson, isPlainObject, whyNotJson } from "../engine/json_data.ts";
import type { PlayContext } from "../engine/rules.ts";
import type { GameSpec } from "./spec.ts";
import { whyBadResult } from "./spec_results.ts";
import { whyBadSpec } from "./spec_shape.ts";

/** The file that a game was loaded from. */
export interface GameFile {
  /** What messages call the file. */
  name: string;
  /** The URL that it was imported by, which is what a stack trace names. */
  url: string;
  source: string;
  /** Runs `call`, and throws if it takes too long. Without it, an endless loop is not caught. */
  withTimeout?: <Result>(call: () => Result) => Result;
}

/** Thrown inside a game's function that breaks a rule. Its message follows the function's name. */
export class RuleBroken extends Error {}

type Member = (...args: unknown[]) => unknown;

/** An error at `member` of the game, or at the line of the file that `thrown` came from. */
export function gameError(
  file: GameFile,
  member: string,
  problem: string,
  thrown?: unknown,
): GameError {
  const line = lineOfError(file, thrown) ?? lineOfMember(file, member);
  return new GameError(`${file.name}:${line}: ${problem}`);
}

/** The refusal for a file that threw `thrown` while it was imported. */
export function loadError(file: GameFile, thrown: unknown): GameError {
  return gameError(file, "", `it cannot be loaded: ${describe(thrown)}`, thrown);
}

/** Checks a file's default export. Returns the game with a check round each of its functions. */
export function guardGame(exported: unknown, file: GameFile): GameSpec {
  const fault = whyBadSpec(exported);
  if (fault !== null) throw gameError(file, fault.member, fault.problem);
  const game = exported as GameSpec & Record<string, unknown>;
  // Only `start` and `play` are told the number of seats, and a loaded state has met neither.
  const seatCounts = new WeakMap<object, readonly number[]>();
  const guard = (member: string, call: Member): Member => (...args) => {
    const result = callGuarded(file, member, () => call.apply(game, args));
    const state = member === "start" ? result : args[0];
    const context = (member === "start" ? args[0] : member === "play" && args[2]) as PlayContext;
    if (context && state instanceof Object) seatCounts.set(state, [context.seats]);
    const seats = seatCounts.get(state as object) ?? game.seats;
    const problem = whyBadResult(member, result, { game, state, seats });
    if (problem !== null) throw gameError(file, member, problem);
    if (member === "play") return eventsIn(result);
    return member === "outcome" ? result ?? null : result;
  };
  const members = Object.entries(game).map(([name, value]) => {
    return [name, typeof value === "function" ? guard(name, value as Member) : value];
  });
  return Object.fromEntries(members);
}

function callGuarded(file: GameFile, member: string, call: () => unknown): unknown {
  const { withTimeout = (call) => call() } = file;
  let result: { value: unknown } | { thrown: unknown };
  try {
    result = withTimeout(() => {
      try {
        return { value: call() };
      } catch (thrown) {
        return { thrown };
      }
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw gameError(file, member, `${member} ${error.message}; it may have an endless loop`);
  }
  if ("value" in result) return result.value;
  const { thrown } = result;
  const problem = thrown instanceof RuleBroken ? thrown.message : `threw ${describe(thrown)}`;
  throw gameError(file, member, `${member} ${problem}`, thrown);
}

/**
 * Returns the events that `play` returned, if it did. Any other result is ignored, since an arrow
 * function returns its last value by accident.
 */
function eventsIn(result: unknown): unknown {
  const isEvent = (event: unknown): boolean =>
    isPlainObject(event) && typeof event.type === "string";
  const areEvents = Array.isArray(result) && result.length > 0 && result.every(isEvent);
  return areEvents && whyNotJson(result, "") === null ? copyJson(result) : undefined;
}

function describe(thrown: unknown): string {
  if (thrown instanceof Error) return `${thrown.name}: ${thrown.message.split("\n")[0]}`;
  return whyNotJson(thrown, "") === null ? quote(thrown) : "something that is no Error";
}

function lineOfError({ url }: GameFile, thrown: unknown): number | null {
  if (!(thrown instanceof Error)) return null;
  const [, after] = `${thrown.stack}`.split(`${url}:`);
  return after === undefined ? null : parseInt(after) || null;
}

/** The line at which the game's object has `member`, or else the line of `defineGame`. */
function lineOfMember({ source }: GameFile, member: string): number {
  const start = Math.max(0, source.search(/defineGame\s*(<.*>)?\(/));
  const key = member.replace(/\W/g, "");
  // A key is looked for at the start of a line first, since its name may be a parameter's too.
  const offsets = [`(?<=^ {0,4}|^\\t)${key}\\s*[:(,]`, `\\b${key}\\s*[:(]`]
    .map((pattern) => key === "" ? -1 : source.slice(start).search(new RegExp(pattern, "m")));
  return source.slice(0, start + (offsets.find((offset) => offset >= 0) ?? 0)).split("\n").length;
}
