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

/**
 * The bot's parameters. `think` multiplies the search for each route, and so the time that it takes.
 * The others are the weights with the board a quarter full (early) and three quarters full (late).
 */
export const PARAMS = {
  think: 1,
  earlyStep: 1.13,
  earlyPatience: 2.4,
  earlyTurn: 0.45,
  earlyMeanWay: 1.35,
  earlyFarDiscount: 0.005,
  earlyLongestWay: 0.2,
  earlyBareSide: 3.5,
  earlyYouthBias: 0.5,
  earlyMiddle: 1.4,
  earlyRim: 1.5,
  earlyShutInAStep: 0.022,
  earlyShutInALength: 9,
  lateStep: 1.12,
  latePatience: 0.9,
  lateTurn: 0.3,
  lateMeanWay: 2.85,
  lateFarDiscount: 0.0005,
  lateLongestWay: 0.28,
  lateBareSide: 2.25,
  lateYouthBias: -0.4,
  lateMiddle: 0.05,
  lateRim: 0.15,
  lateShutInAStep: 0.064,
  lateShutInALength: 8,
};

export type Params = Readonly<typeof PARAMS>;

/** The weights suit boards of about this side or more. On smaller ones, mess makes shorter detours. */
const TUNED_SIDE = 40;

export function weightsFor(
  params: Params,
  length: number,
  area: number,
  applesInRoom: boolean,
): Weights {
  const fill = length / area;
  const scale = Math.min(1, Math.sqrt(area) / TUNED_SIDE);
  const lateness = Math.min(1, Math.max(0, 2 * fill - 0.5));
  const blend = (name: Capitalize<keyof Weights>): number =>
    params[`early${name}`] + (params[`late${name}`] - params[`early${name}`]) * lateness;
  // A short snake's mess is gone before it is in the way.
  const grown = Math.min(1, 2 * fill);
  const care = scale * grown * grown * (1.5 - grown / 2);
  // While apples fall in the head's room, the rest of the board matters only toward the end.
  const ease = applesInRoom ? Math.min(1, (1 - fill) / 0.3) : 0;
  const mess = care * (1 - 0.8 * ease);
  return {
    step: blend("Step"),
    patience: mess * blend("Patience"),
    turn: mess * blend("Turn"),
    meanWay: (1 + 0.3 * ease) * blend("MeanWay"),
    // A negative discount would make the outlook divide by zero.
    farDiscount: Math.max(0, blend("FarDiscount")),
    longestWay: (1 + 2 * ease) * blend("LongestWay"),
    bareSide: mess * blend("BareSide"),
    youthBias: blend("YouthBias"),
    middle: (1 - ease) * care * blend("Middle"),
    rim: (1 - ease) * care * blend("Rim"),
    shutInAStep: (1 - ease) * blend("ShutInAStep"),
    shutInALength: (1 - ease) * scale * blend("ShutInALength"),
  };
}
