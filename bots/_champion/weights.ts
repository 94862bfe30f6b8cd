/** What a route is judged by, in steps. Tuned by self-play. */
export const WEIGHTS = {
  /** For each step of the mean way from the apple to wherever the next one may fall. */
  nextApple: 1.7,
  /** A step up to a pivot that the body does not touch: it leaves a lane to be filled later. */
  freshStep: 2.1,
  /** Off a step that fills such a lane, in full if the body beside it is new. */
  laneFilled: 2.2,
  /** Off a step along the wall. */
  alongWall: 1.3,
  /** For each step that cells stay shut in. */
  shutIn: 0.08,
  /** Cells may be shut in for this long. */
  leeway: 80,
  /** The same, when the way to the next apple is estimated. */
  outlookLeeway: 200,
};
