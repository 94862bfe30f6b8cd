/** What a route is judged by. The unit is about a step. */
export interface Weights {
  step: number;
  /** Off a step, for each bare side a cell of the body has over the usual: waiting clears mess. */
  patience: number;
  /** For a turn, less a share that comes off every step. */
  turn: number;
  /** For each step of the mean way from the apple to wherever the next one may fall. */
  meanWay: number;
  /** How fast that falls off with each step, since a long way also renews the board. */
  farDiscount: number;
  /** For each step of the longest such way. */
  longestWay: number;
  /** For each side of a new body cell that is left bare. */
  bareSide: number;
  /** From -1 to 1: how much more it is worth to lie beside young body than beside old. */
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
  step: 1.13,
  patience: 2.4,
  turn: 0.45,
  meanWay: 1.35,
  farDiscount: 0.005,
  longestWay: 0.2,
  bareSide: 3.5,
  youthBias: 0.5,
  middle: 1.4,
  rim: 1.5,
  shutInAStep: 0.022,
  shutInALength: 9,
};
const LATE: Weights = {
  step: 1.12,
  patience: 0.9,
  turn: 0.3,
  meanWay: 2.85,
  farDiscount: 0.0005,
  longestWay: 0.28,
  bareSide: 2.25,
  youthBias: -0.4,
  middle: 0.05,
  rim: 0.15,
  shutInAStep: 0.064,
  shutInALength: 8,
};

/** They suit boards of about this side or more. On smaller ones, mess makes shorter detours. */
const TUNED_SIDE = 40;

export function weightsFor(length: number, area: number, applesInRoom: boolean): Weights {
  const fill = length / area;
  const scale = Math.min(1, Math.sqrt(area) / TUNED_SIDE);
  const lateness = Math.min(1, Math.max(0, 2 * fill - 0.5));
  const blend = (name: keyof Weights): number =>
    EARLY[name] + (LATE[name] - EARLY[name]) * lateness;
  // A short snake's mess is gone before it is in the way.
  const grown = Math.min(1, 2 * fill);
  const care = scale * grown * grown * (1.5 - grown / 2);
  // While apples fall in the head's room, the rest of the board matters only toward the end.
  const ease = applesInRoom ? Math.min(1, (1 - fill) / 0.3) : 0;
  const mess = care * (1 - 0.8 * ease);
  return {
    step: blend("step"),
    patience: mess * blend("patience"),
    turn: mess * blend("turn"),
    meanWay: (1 + 0.3 * ease) * blend("meanWay"),
    farDiscount: blend("farDiscount"),
    longestWay: (1 + 2 * ease) * blend("longestWay"),
    bareSide: mess * blend("bareSide"),
    youthBias: blend("youthBias"),
    middle: (1 - ease) * care * blend("middle"),
    rim: (1 - ease) * care * blend("rim"),
    shutInAStep: (1 - ease) * blend("shutInAStep"),
    shutInALength: (1 - ease) * scale * blend("shutInALength"),
  };
}
