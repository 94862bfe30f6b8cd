import { isSideWall, PLACES } from "./tiles.ts";
import { allowedMs, gapMs } from "./speed.ts";
import { elapsedMs, type Mismatch, mismatchAt, type State, TWINS } from "./state.ts";

const MOST_POINTS = 50;
const FEWEST_POINTS = 5;
const BONUS = 100;
/** The matches in a run that earn the bonus. */
const BONUS_RUN = 3;

/** Toggles `tile` for the player, unless it is locked. */
export function press(state: State, tile: number): void {
  const mismatch = mismatchAt(state, tile);
  if (mismatch?.locked && mismatch.tile === tile) return;
  state.on[tile] = !state.on[tile];
  if (mismatch === undefined) {
    state.wrongPresses++;
    state.mismatches.push({ tile, locked: false, sinceMs: elapsedMs(state) });
    return;
  }
  remove(state, mismatch);
  const axis = axisOf(tile);
  if (mismatch.locked) {
    const taken = elapsedMs(state) - mismatch.sinceMs;
    const lost = (MOST_POINTS - FEWEST_POINTS) * taken / allowedMs(mismatch.sinceMs);
    state.score += MOST_POINTS - Math.round(lost);
    state.matches++;
    state.totalReactionMs += taken;
    state.runs[axis]++;
  }
  if (state.mismatches.some((other) => axisOf(other.tile) === axis)) return;
  if (mismatch.locked && state.runs[axis] >= BONUS_RUN) state.score += BONUS;
  state.runs[axis] = 0;
}

/** Moves the clock on a step: mismatches run out, and then the game makes new ones. */
export function passTime(state: State): void {
  state.step++;
  const now = elapsedMs(state);
  for (const mismatch of state.mismatches.filter((each) => msLeft(each, now) === 0)) {
    miss(state, mismatch);
    if (state.hitPoints === 0) return;
  }
  for (; state.nextToggleMs <= now; state.nextToggleMs += gapMs(state.nextToggleMs)) toggle(state);
}

export function msLeft({ sinceMs }: Mismatch, now: number): number {
  return Math.max(0, sinceMs + allowedMs(sinceMs) - now);
}

/** The game's toggle stands, and a wrong press is taken back. */
function miss(state: State, mismatch: Mismatch): void {
  const mended = mismatch.locked ? TWINS[mismatch.tile] : mismatch.tile;
  state.on[mended] = !state.on[mended];
  state.hitPoints--;
  state.runs[axisOf(mended)] = 0;
  remove(state, mismatch);
}

function toggle(state: State): void {
  const { on } = state;
  const matched = [...on.keys()].filter((tile) => on[tile] === on[TWINS[tile]]);
  if (matched.length === 0) return;
  const tile = state.random.pick(matched);
  on[tile] = !on[tile];
  state.mismatches.push({ tile, locked: true, sinceMs: elapsedMs(state) });
}

function remove({ mismatches }: State, mismatch: Mismatch): void {
  mismatches.splice(mismatches.indexOf(mismatch), 1);
}

function axisOf(tile: number): keyof State["runs"] {
  return isSideWall(PLACES[tile].wall) ? "sides" : "topAndBottom";
}
