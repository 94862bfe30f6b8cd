import { indexOf, SIDE } from "./tiles.ts";
import { msLeft } from "./phases.ts";
import { allowedMs } from "./speed.ts";
import { elapsedMs, type Position, TWINS } from "./state.ts";
import type { CubeView, Tile, Wall } from "./types.ts";

const ROWS = [...Array(SIDE).keys()];

export function viewOf(position: Position): CubeView {
  const { step, hitPoints, score, matches, wrongPresses, totalReactionMs, on } = position;
  const now = elapsedMs(position);
  const tiles = on.map((on): Tile => ({ on, locked: false, msLeft: null, msAllowed: null }));
  for (const mismatch of position.mismatches) {
    const { tile, locked, sinceMs } = mismatch;
    const time = { msLeft: msLeft(mismatch, now), msAllowed: allowedMs(sinceMs) };
    tiles[tile] = { on: on[tile], locked, ...time };
    tiles[TWINS[tile]] = { on: !on[tile], locked: false, ...time };
  }
  const rowsOf = (wall: Wall): Tile[][] =>
    ROWS.map((row) => indexOf({ wall, row, column: 0 })).map((at) => tiles.slice(at, at + SIDE));
  return {
    step,
    elapsedMs: now,
    hitPoints,
    score,
    matches,
    wrongPresses,
    meanReactionMs: matches === 0 ? null : Math.round(totalReactionMs / matches),
    walls: {
      left: rowsOf("left"),
      right: rowsOf("right"),
      top: rowsOf("top"),
      bottom: rowsOf("bottom"),
    },
  };
}
