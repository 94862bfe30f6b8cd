/** Catches what would make a game play differently each time, for `game check`. */

import { RuleBroken } from "./guard.ts";
import type { GameSpec } from "./spec.ts";

/** The members that must give the same result whenever they are given the same game. */
const RULE_MEMBERS = [
  "start",
  "toAct",
  "actions",
  "play",
  "outcome",
  "view",
  "scores",
  "tickMs",
  "observation",
  "allActions",
];
const USE_RANDOM = "use the `random` that start and play are given";
const COUNT_STEPS = "count steps in the state instead";

function forbidden(name: string, advice: string): () => never {
  return () => {
    throw new RuleBroken(`uses ${name}, so the game could not be replayed; ${advice}`);
  };
}

const readsClock = forbidden("the clock", COUNT_STEPS);
const dateWithoutClock = new Proxy(Date, {
  apply: readsClock,
  construct: (date, args) => args.length === 0 ? readsClock() : Reflect.construct(date, args),
  get: (date, key) => key === "now" ? readsClock : Reflect.get(date, key),
});

const STAND_INS: [owner: object, key: string, standIn: unknown][] = [
  [Math, "random", forbidden("Math.random", USE_RANDOM)],
  [crypto, "getRandomValues", forbidden("crypto", USE_RANDOM)],
  [crypto, "randomUUID", forbidden("crypto", USE_RANDOM)],
  [performance, "now", readsClock],
  [globalThis, "Date", dateWithoutClock],
  [globalThis, "structuredClone", () => {
    throw new RuleBroken("uses structuredClone, which a bot's sandbox lacks; copy by way of JSON");
  }],
];

/** The real globals, while their stand-ins are in place. */
let originals: unknown[] | null = null;

/** Returns `game` with rules that throw if they use a clock or chance, or change what they read. */
export function withStrictRules(game: GameSpec): GameSpec {
  const members = Object.entries(game).map(([name, member]) => {
    if (typeof member !== "function" || !RULE_MEMBERS.includes(name)) return [name, member];
    const onlyReads = name !== "start" && name !== "play";
    return [name, (...args: unknown[]) => {
      const before = onlyReads ? JSON.stringify(args[0]) : "";
      const result = withoutClockOrChance(() => member.apply(game, args));
      if (!onlyReads || JSON.stringify(args[0]) === before) return result;
      throw new RuleBroken("changed the state, which only play may do");
    }];
  });
  return Object.fromEntries(members);
}

function withoutClockOrChance(call: () => unknown): unknown {
  forbidClockAndChance(true);
  try {
    return call();
  } finally {
    forbidClockAndChance(false);
  }
}

/** Replaces the globals that give the time or chance with ones that throw, or puts them back. */
export function forbidClockAndChance(isForbidden: boolean): void {
  if (isForbidden === (originals !== null)) return;
  const values = originals ?? STAND_INS.map(([, , standIn]) => standIn);
  originals = isForbidden ? STAND_INS.map(([owner, key]) => Reflect.get(owner, key)) : null;
  STAND_INS.forEach(([owner, key], index) => Reflect.set(owner, key, values[index]));
}
