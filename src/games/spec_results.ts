/** Checks what the functions of a user's game return. */

import { alternatives, quote } from "../core/wording.ts";
import { isPlainObject, whyNotJson } from "../engine/json_data.ts";
import type { GameSpec } from "./spec.ts";

interface Call {
  game: GameSpec;
  /** The state that the function was given, or that `start` made. */
  state: unknown;
  /** The numbers of seats that this game in progress may have. */
  seats: readonly number[];
}

/** Words that the engine gives as an `end`, with a meaning of its own. */
const RESERVED_ENDS = ["fault"];
const JSON_ADVICE = "use only lists, plain objects, numbers, text, booleans and null";

/** Says what is wrong with the `result` of the game's `member`, or returns null. */
export function whyBadResult(member: string, result: unknown, call: Call): string | null {
  if (result instanceof Promise) {
    result.catch(() => {});
    return `${member} must not be async`;
  }
  if (member === "start" || member === "play") return whyBadState(member, result, call.state);
  if (result === undefined && ["outcome", "input"].includes(member)) return null;
  const expected = expectation(member, result, call);
  if (expected === undefined) return null;
  const notJson = result === undefined ? null : whyNotJson(result, "result");
  if (notJson !== null) return `${member} must return JSON data, but its ${notJson}`;
  return expected && `${member} returned ${quote(result)}, expected ${expected}`;
}

function whyBadState(member: string, result: unknown, state: unknown): string | null {
  if (typeof state !== "object" || state === null) {
    return `start returned ${quote(state)}, expected an object that holds the state`;
  }
  const isNewState = result !== state && isPlainObject(result) &&
    Object.keys(state).every((key) => key in result);
  if (isNewState) return "play returned a new state, but it must change the one that it is given";
  const notJson = whyNotJson(state, "state");
  return notJson && `after ${member}, ${notJson}, which cannot be saved; ${JSON_ADVICE}`;
}

/** Says what `member` should have returned. Null if it did, and undefined if any value will do. */
function expectation(
  member: string,
  result: unknown,
  { game, seats }: Call,
): string | null | undefined {
  const unless = (holds: boolean, expected: string): string | null => holds ? null : expected;
  const isListOf = (list: unknown, isItem: (item: unknown) => boolean): list is unknown[] =>
    Array.isArray(list) && list.every(isItem);
  const isText = (line: unknown): boolean => typeof line === "string";
  const isBySeat = (list: unknown): boolean =>
    isListOf(list, Number.isFinite) && seats.includes(list.length);
  const lastSeat = Math.max(...seats) - 1;
  const isSeat = (seat: unknown): boolean =>
    Number.isInteger(seat) && Number(seat) >= 0 && Number(seat) <= lastSeat;
  const bySeat = `a list of ${alternatives(seats.map(String))} numbers, one for each seat`;
  const isOnClock = game.tickMs !== undefined;
  switch (member) {
    case "toAct":
      if (!isListOf(result, isSeat)) return `a list of seats from 0 to ${lastSeat}`;
      return unless(isOnClock || result.length > 0, "a seat to act, since outcome is still null");
    case "actions":
      if (!isListOf(result, (action) => isOnClock || action !== null)) {
        return "a list of actions, none of them null";
      }
      return unless(
        isOnClock || result.length > 0,
        `an action for a seat that must act; end the game, or add one such as "pass"`,
      );
    case "outcome": {
      if (result === null) return null;
      const forms = `null, {winner} with a seat from 0 to ${lastSeat} or null, or {ranks}`;
      if (!isPlainObject(result)) return forms;
      const { winner, ranks, end = "" } = result;
      if (typeof end !== "string" || RESERVED_ENDS.includes(end)) {
        return `an end that is text, and not ${alternatives(RESERVED_ENDS.map(quote))}`;
      }
      if (ranks !== undefined) return unless(isBySeat(ranks), `ranks that are ${bySeat}`);
      return unless(winner === null || isSeat(winner), forms);
    }
    case "scores":
      return unless(isBySeat(result), bySeat);
    case "view":
      return unless(result !== undefined, "what the seat may know");
    case "tickMs":
      return unless(typeof result === "number" && result >= 1, "a number of milliseconds from 1");
    case "summary":
      return unless(isListOf(result, isText), "a list of lines");
    case "legend": {
      const form = "{caption, notes}, with a line of text and a list of them by seat";
      if (!isPlainObject(result)) return form;
      const { caption = "", notes = [], ...others } = result;
      const isRight = isText(caption) && isListOf(notes, isText);
      return unless(isRight && Object.keys(others).length === 0, form);
    }
    case "input":
      return null;
    default:
      return undefined;
  }
}
