/** Checks the parameters and the seat count of a game against what a bot declares. */

import { Refusal } from "../core/refusal.ts";
import { isRecord } from "../core/schema.ts";
import { readChoice } from "../core/settings.ts";
import { alternatives, quote } from "../core/wording.ts";
import type { Params } from "./bot.ts";

/** Parameters as they were typed. */
export type TypedParams = Readonly<Record<string, string>>;

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function isNumber(text: string): boolean {
  return NUMBER.test(text) && Number.isFinite(Number(text));
}

/** Converts each of `typed` to the type of its default. `types` holds the words of `typeof`. */
export function readParams(types: Readonly<Record<string, string>>, typed: TypedParams): Params {
  const read = (name: string, text: string): Params[string] => {
    if (!Object.hasOwn(types, name)) {
      const names = alternatives(Object.keys(types));
      const advice = names === "" ? "it declares no `params`" : `try ${names}`;
      throw new Refusal(`there is no parameter called ${quote(name)}; ${advice}`);
    }
    if (types[name] === "string") return text;
    if (types[name] === "boolean") return readChoice(name, text, ["true", "false"]) === "true";
    if (types[name] !== "number") {
      throw new Refusal(`${name} cannot be set: its default is no number, string or boolean`);
    }
    if (isNumber(text)) return Number(text);
    throw new Refusal(`${name} must be a number, not ${quote(text)}`);
  };
  return Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, read(name, text)]));
}

/** Converts a program's parameters by how each is written, since a program declares no types. */
export function guessParams(typed: TypedParams): Params {
  const typeOf = (text: string): string =>
    isNumber(text) ? "number" : /^(true|false)$/.test(text) ? "boolean" : "string";
  const types = Object.entries(typed).map(([name, text]) => [name, typeOf(text)]);
  return readParams(Object.fromEntries(types), typed);
}

/** Refuses a game of `count` for a bot that has declared other `seats`. */
export function checkSeats(bot: string, seats: readonly number[] | null, count: number): void {
  if (seats === null || seats.includes(count)) return;
  const counts = alternatives(seats.map(String));
  throw new Refusal(`${bot} declares that it plays games of ${counts}, not of ${count}`);
}

/** Converts parameters that were given as values to the text that a user would type. */
export function typedParams(value: unknown): TypedParams {
  if (!isRecord(value)) throw new Refusal(`found ${quote(value)}, expected {NAME: VALUE}`);
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, String(inner)]));
}
