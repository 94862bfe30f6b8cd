import { allowedMs, gapMs } from "./speed.ts";
import { elapsedMs, type Mismatch, mismatchAt, type State, TWINS } from "./state.ts";
import { isSideWall, PLACES } from "./tiles.ts";
import type { CubeEvent, Press } from "./types.ts";

const MOST_POINTS = 50;
const FEWEST_POINTS = 5;
export const BONUS = 100;
/** A run of at least this many matches earns the bonus. */
const BONUS_RUN = 3;

/** Toggles `tile` for the player, unless it is locked. */
export function press(state: State, tile: number): CubeEvent[] {
  const mismatch = mismatchAt(state, tile);
  if (mismatch?.locked && mismatch.tile === tile) return [];
  state.on[tile] = !state.on[tile];
  if (mismatch === undefined) {
    state.wrongPresses++;
    state.mismatches.push({ tile, locked: false, sinceMs: elapsedMs(state) });
    return [{ type: "slipped", tile: placeOf(tile) }];
  }
  remove(state, mismatch);
  const points = (mismatch.locked ? scoreMatch(state, mismatch) : 0) + endRun(state, mismatch);
  state.score += points;
  return [{ type: "matched", tile: placeOf(tile), points }];
}

function scoreMatch(state: State, { tile, sinceMs }: Mismatch): number {
  const taken = elapsedMs(state) - sinceMs;
  state.matches++;
  state.totalReactionMs += taken;
  state.runs[axisOf(tile)]++;
  return MOST_POINTS - Math.round((MOST_POINTS - FEWEST_POINTS) * taken / allowedMs(sinceMs));
}

/** Ends the run if its two walls are whole again, and returns the bonus that it has earned. */
function endRun(state: State, { tile, locked }: Mismatch): number {
  const axis = axisOf(tile);
  if (state.mismatches.some((other) => axisOf(other.tile) === axis)) return 0;
  const run = state.runs[axis];
  state.runs[axis] = 0;
  return locked && run >= BONUS_RUN ? BONUS : 0;
}

/** Moves the clock on a step: mismatches run out, and then the game makes new ones. */
export function passTime(state: State): CubeEvent[] {
  const events: CubeEvent[] = [];
  state.step++;
  const now = elapsedMs(state);
  for (const mismatch of state.mismatches.filter((each) => msLeft(each, now) === 0)) {
    events.push(miss(state, mismatch));
    if (state.hitPoints === 0) return events;
  }
  for (; state.nextToggleMs <= now; state.nextToggleMs += gapMs(state.nextToggleMs)) {
    events.push(...toggle(state));
  }
  return events;
}

export function msLeft({ sinceMs }: Mismatch, now: number): number {
  return Math.max(0, sinceMs + allowedMs(sinceMs) - now);
}

/** Costs a hit point and mends the pair. The game's toggle stays, and a wrong press is undone. */
function miss(state: State, mismatch: Mismatch): CubeEvent {
  const mended = mismatch.locked ? TWINS[mismatch.tile] : mismatch.tile;
  state.on[mended] = !state.on[mended];
  state.hitPoints--;
  state.runs[axisOf(mended)] = 0;
  remove(state, mismatch);
  return { type: "missed", tile: placeOf(mended) };
}

function toggle(state: State): CubeEvent[] {
  const { on } = state;
  const matched = [...on.keys()].filter((tile) => on[tile] === on[TWINS[tile]]);
  if (matched.length === 0) return [];
  const tile = state.random.pick(matched);
  on[tile] = !on[tile];
  state.mismatches.push({ tile, locked: true, sinceMs: elapsedMs(state) });
  return [{ type: "toggled", tile: placeOf(tile) }];
}

function placeOf(tile: number): Press {
  return { ...PLACES[tile] };
}

function remove({ mismatches }: State, mismatch: Mismatch): void {
  mismatches.splice(mismatches.indexOf(mismatch), 1);
}

function axisOf(tile: number): keyof State["runs"] {
  return isSideWall(PLACES[tile].wall) ? "sides" : "topAndBottom";
}
