/** A game with secrets: each seat has hidden dice, and bids on how many sixes there are in all. */

import { defineGame } from "botcade/game";

export default defineGame({
  id: "liar",
  title: "Liar 6",
  help: ["Bid more sixes than the last player, or call their bid a lie."],
  seats: [2, 3],
  options: { dice: { initial: 5, choices: [3, 5, 8] } },
  start: ({ seats, options, random }) => ({
    hands: Array.from(
      { length: seats },
      () => Array.from({ length: options.dice }, () => 1 + random.below(6)),
    ),
    bid: 0,
    turn: 0,
    winner: null as number | null,
  }),
  toAct: (state) => [state.turn],
  actions: ({ bid, hands }) => [
    ...[bid + 1, bid + 2].filter((count) => count <= hands.flat().length),
    ...(bid > 0 ? ["liar" as const] : []),
  ],
  play(state, actions, { seats }) {
    const action = actions[state.turn]!;
    const bidder = (state.turn + seats - 1) % seats;
    if (action !== "liar") state.bid = action;
    else if (state.hands.flat().filter((die) => die === 6).length < state.bid) {
      state.winner = state.turn;
    } else state.winner = bidder;
    state.turn = (state.turn + 1) % seats;
  },
  outcome: ({ winner }) => winner === null ? null : { winner, end: "called" },
  view: (state, seat) => ({ yourDice: state.hands[seat], bid: state.bid }),
});
