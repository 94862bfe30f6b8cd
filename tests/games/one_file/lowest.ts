/** A game in which three seats move at once: the lowest number that nobody else chose scores. */

import { defineGame } from "botcade/game";

export default defineGame({
  id: "lowest",
  help: ["Choose a number. The lowest that nobody else chose scores."],
  seats: [3],
  start: () => ({ round: 0, points: [0, 0, 0] }),
  toAct: () => [0, 1, 2],
  actions: () => [1, 2, 3, 4],
  play(state, actions) {
    const unique = actions.filter((number) =>
      actions.indexOf(number) === actions.lastIndexOf(number)
    );
    if (unique.length > 0) state.points[actions.indexOf(Math.min(...unique as number[]))]++;
    state.round++;
  },
  outcome: ({ round, points }) =>
    round < 7
      ? null
      : { ranks: points.map((mine) => points.filter((other) => other > mine).length) },
  scores: (state) => state.points,
});
