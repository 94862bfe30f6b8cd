import * as v from "valibot";
import { demand, parse, randomSchema, whole } from "../../core/schema.ts";
import { PLACES } from "./helpers.ts";
import { gapMs } from "./speed.ts";
import { elapsedMs, HIT_POINTS, mismatchAt, type Position, TWINS } from "./state.ts";

export interface Saved extends Position {
  random: number[];
}

const schema = v.object({
  player: v.picklist(["person", "bot"]),
  step: whole(),
  nextToggleMs: whole(),
  on: v.pipe(v.array(v.boolean()), v.length(PLACES.length)),
  mismatches: v.pipe(
    v.array(v.object({ tile: whole(0, PLACES.length - 1), locked: v.boolean(), sinceMs: whole() })),
    v.maxLength(PLACES.length / 2),
  ),
  runs: v.object({ sides: whole(), topAndBottom: whole() }),
  hitPoints: whole(0, HIT_POINTS),
  score: whole(),
  matches: whole(),
  wrongPresses: whole(),
  totalReactionMs: whole(),
  random: randomSchema,
});

/** Checks that `raw` is a position that play could go on from. */
export function parseSaved(raw: unknown): Saved {
  const saved = parse(schema, raw);
  const { on, mismatches, nextToggleMs } = saved;
  const now = elapsedMs(saved);
  demand(Number.isSafeInteger(now + gapMs(0)), "step is too large");
  demand(nextToggleMs > now || saved.hitPoints === 0, "the next toggle is in the past");
  demand(nextToggleMs <= now + gapMs(0), "the next toggle is too far off");
  for (const mismatch of mismatches) {
    demand(mismatch.sinceMs <= now, "a mismatch is from the future");
    demand(mismatchAt(saved, mismatch.tile) === mismatch, "a pair has two mismatches");
  }
  demand(
    on.every((lit, tile) => (lit === on[TWINS[tile]]) === (mismatchAt(saved, tile) === undefined)),
    "the mismatches are not the pairs that differ",
  );
  return saved;
}
