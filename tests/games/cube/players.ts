import { Random } from "../../../src/core/random.ts";
import { matchingPresses, PLACES } from "../../../src/games/cube/rules/tiles.ts";
import { elapsedMs, type State } from "../../../src/games/cube/rules/state.ts";
import type { Press } from "../../../src/games/cube/rules/types.ts";
import { cube } from "../../support/games.ts";

const { rules } = cube;

const PRESS_MS = 800;
const ERROR_RATE = 1 / 20;

/** A person who needs 0.8 s for a press, and one time in twenty hits another key of that wall. */
export function goodPlayer(seed: number) {
  const random = Random.fromSeed(seed, 1);
  let readyAt = Infinity;
  return (state: State): Press | null => {
    const now = elapsedMs(state);
    if (state.mismatches.length === 0) readyAt = Infinity;
    else if (readyAt === Infinity) readyAt = now + PRESS_MS;
    if (now < readyAt) return null;
    readyAt = now + PRESS_MS;
    const [wanted] = matchingPresses(rules.view(state, 0));
    if (random.fraction() >= ERROR_RATE) return wanted;
    return random.pick(PLACES.filter((place) => place.wall === wanted.wall && place !== wanted));
  };
}

/** The last view of a game that `move` plays. It gives up after an hour of game time. */
export function playOut(
  seed: number,
  kind: "person" | "bot",
  move: (state: State) => Press | null,
) {
  const state = rules.start(null, seed, [kind]);
  while (rules.outcome(state) === null && elapsedMs(state) < 3_600_000) {
    rules.step(state, [move(state)]);
  }
  return rules.view(state, 0);
}
