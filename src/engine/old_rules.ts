/** BRIDGE: converts between `GameRules` and the former `Rules`, for code that has not moved yet. */

import { Random } from "../core/random.ts";
import { completeOutcome, type Outcome } from "./outcome.ts";
import type { GameRules, GameTypes, PlayContext, Rules } from "./rules.ts";

const originals = new WeakMap<object, unknown>();

export function asGameRules<T extends GameTypes>(old: GameRules<T> | Rules<T>): GameRules<T> {
  if (!("timing" in old)) return old;
  const { timing, ...rest } = old;
  return originals.get(old) as GameRules<T> ?? {
    ...rest,
    seats: old.seatCounts,
    tickMs: timing.kind === "turns" ? undefined : timing.tickMs,
    start: ({ options, kinds, random }) => old.start(options, seeds.get(random)!, kinds),
    toAct: (state) => [...old.scores(state).keys()].filter((seat) => old.toAct(state, seat)),
    actions: old.legalActions,
    play: old.step,
    whyIllegal: old.whyIllegal ?? undefined,
  };
}

/** The former `start` took a seed in place of a generator. */
export const seeds = new WeakMap<Random, number>();

export function asOldRules<T extends GameTypes>(rules: GameRules<T>): Rules<T> {
  const { seats: seatCounts, tickMs, actions: legalActions, play: step } = rules;
  const old = {
    ...rules,
    seatCounts,
    timing: tickMs === undefined ? { kind: "turns" } : { kind: "real time", tickMs },
    start: (options: T["options"], seed: number, kinds: PlayContext["kinds"]) =>
      rules.start({ options, kinds, seats: kinds.length, random: Random.fromSeed(seed) }),
    toAct: (state: T["state"], seat: number) =>
      rules.outcome(state) === null && rules.toAct(state).includes(seat),
    outcome(state: T["state"]): Outcome | null {
      const declared = rules.outcome(state);
      return declared && completeOutcome(declared, rules.scores!(state).length);
    },
    legalActions,
    step,
  };
  originals.set(old, rules);
  return old as unknown as Rules<T>;
}
