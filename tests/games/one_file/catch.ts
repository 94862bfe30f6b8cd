/** A game on a clock: each seat moves along the ground to catch what falls. */

import { defineGame, rgb, tileGrid } from "botcade/game";

const SIDE = 9;
const grid = tileGrid({ rows: SIDE, columns: SIDE, cursor: "none" });

export default defineGame({
  id: "catch",
  help: ["Catch the apples. Ten of them fall."],
  seats: [1, 2],
  tickMs: 150,
  start: ({ seats, random }) => ({
    players: Array.from({ length: seats }, (_, seat) => ({ column: 3 + 2 * seat, caught: 0 })),
    apple: { row: 0, column: random.below(SIDE) },
    left: 10,
  }),
  toAct: (state) => [...state.players.keys()],
  actions: () => ["left", "right"],
  play(state, actions, { random }) {
    state.players.forEach((player, seat) => {
      const by = actions[seat] === "left" ? -1 : actions[seat] === "right" ? 1 : 0;
      player.column = Math.max(0, Math.min(SIDE - 1, player.column + by));
    });
    if (++state.apple.row < SIDE - 1) return;
    for (const player of state.players) if (player.column === state.apple.column) player.caught++;
    state.apple = { row: 0, column: random.below(SIDE) };
    state.left--;
  },
  outcome: ({ left, players }) => left > 0 ? null : { ranks: players.map(({ caught }) => -caught) },
  scores: (state) => state.players.map(({ caught }) => caught),
  draw(canvas, { state: { apple, players } }, context) {
    grid.draw(canvas, context, ({ row, column }) => {
      if (row === apple.row && column === apple.column) return { colour: rgb(0x5fd75f) };
      const seat = players.findIndex((player) => row === SIDE - 1 && player.column === column);
      return seat < 0 ? null : { seat };
    });
  },
  input: ({ key }) => ["left", "right"].find((way) => way === key),
});
