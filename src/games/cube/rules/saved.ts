import * as v from "valibot";
import { ensure, integer, parse } from "../../../core/schema.ts";
import { generatorSchema } from "../../saved.ts";
import { PLACES } from "./tiles.ts";
import { gapMs } from "./speed.ts";
import { elapsedMs, HIT_POINTS, mismatchAt, type State, TWINS } from "./state.ts";

const schema = v.object({
  player: v.picklist(["person", "bot"]),
  step: integer(),
  nextToggleMs: integer(),
  on: v.pipe(v.array(v.boolean()), v.length(PLACES.length)),
  mismatches: v.pipe(
    v.array(
      v.object({ tile: integer(0, PLACES.length - 1), locked: v.boolean(), sinceMs: integer() }),
    ),
    v.maxLength(PLACES.length / 2),
  ),
  runs: v.object({ sides: integer(), topAndBottom: integer() }),
  hitPoints: integer(0, HIT_POINTS),
  score: integer(),
  matches: integer(),
  wrongPresses: integer(),
  totalReactionMs: integer(),
  random: generatorSchema,
});

/** Checks that `raw` is a position that play could go on from. */
export function parseSaved(raw: unknown): State {
  const saved = parse(schema, raw);
  const { on, mismatches, nextToggleMs } = saved;
  const now = elapsedMs(saved);
  ensure(Number.isSafeInteger(now + gapMs(0)), "step is too large");
  ensure(nextToggleMs > now || saved.hitPoints === 0, "the next toggle is in the past");
  ensure(nextToggleMs <= now + gapMs(0), "the next toggle is too far off");
  for (const mismatch of mismatches) {
    ensure(mismatch.sinceMs <= now, "a mismatch is from the future");
    ensure(mismatchAt(saved, mismatch.tile) === mismatch, "a pair has two mismatches");
  }
  ensure(
    on.every((lit, tile) => (lit === on[TWINS[tile]]) === (mismatchAt(saved, tile) === undefined)),
    "the mismatches are not the pairs that differ",
  );
  return saved;
}
