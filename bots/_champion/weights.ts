/** What a route is judged by, in steps. Tuned by self-play. */
export const WEIGHTS = {
  /** For each step of the mean way from the apple to wherever the next one may fall. */
  meanWay: 1.2,
  /** For each step of the longest such way. */
  longestWay: 0.1,
  /** For each side of a new body cell that is left bare. */
  bareSide: 2.5,
  /** For lying in the middle of the board, where the body is most in the way. */
  middle: 0.45,
  /** Off a cell beside the wall. */
  rim: 0.5,
  /** The share of the board that the snake fills before those three count in full. */
  fullCareAt: 0.5,
  /** For shutting cells in: for each step that they stay so, and for a whole length's worth. */
  shutInAStep: 0.11,
  shutInALength: 9,
};
