/** What a route is judged by, in steps. */
export interface Weights {
  /** For each step of the mean way from the apple to wherever the next one may fall. */
  meanWay: number;
  /** For each step of the longest such way. */
  longestWay: number;
  /** For each side of a new body cell that is left bare. */
  bareSide: number;
  /** From 0 to 1: how much more it is worth to lie beside young body than beside old. */
  youthBias: number;
  /** For lying in the middle of the board, where the body is most in the way. */
  middle: number;
  /** Off a cell beside the wall. */
  rim: number;
  /** For shutting cells in: for each step that they stay so, and for a whole length's worth. */
  shutInAStep: number;
  shutInALength: number;
}

/** Tuned by self-play, with the board a quarter full and three quarters full. */
const EARLY: Weights = {
  meanWay: 1,
  longestWay: 0.2,
  bareSide: 3.6,
  youthBias: 0.95,
  middle: 1.1,
  rim: 1.5,
  shutInAStep: 0.04,
  shutInALength: 16,
};
const LATE: Weights = {
  meanWay: 2.5,
  longestWay: 0.28,
  bareSide: 2.5,
  youthBias: 0.15,
  middle: 0.3,
  rim: 0.4,
  shutInAStep: 0.08,
  shutInALength: 10,
};

/** They suit boards of about this side or more. On smaller ones, mess makes shorter detours. */
const TUNED_SIDE = 32;

export function weightsFor(length: number, area: number): Weights {
  const fill = length / area;
  const scale = Math.min(1, Math.sqrt(area) / TUNED_SIDE);
  const lateness = Math.min(1, Math.max(0, 2 * fill - 0.5));
  const blend = (name: keyof Weights): number =>
    EARLY[name] + (LATE[name] - EARLY[name]) * lateness;
  // A short snake's mess is gone before it is in the way.
  const grown = Math.min(1, 2 * fill);
  const care = scale * grown * grown * (1.5 - grown / 2);
  return {
    meanWay: blend("meanWay"),
    longestWay: blend("longestWay"),
    bareSide: care * blend("bareSide"),
    youthBias: blend("youthBias"),
    middle: care * blend("middle"),
    rim: care * blend("rim"),
    shutInAStep: blend("shutInAStep"),
    shutInALength: scale * blend("shutInALength"),
  };
}
