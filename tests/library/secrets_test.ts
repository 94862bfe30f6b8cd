/** Two games that differ only in a secret must look the same to a seat that may not know it. */

import assert from "node:assert/strict";
import { loadGame, newGame } from "botcade/engine";
import { gameById, GAMES } from "../../src/games/all.ts";

/** Each changes what seat 0 may not know, in a way that the first shots do not touch. */
const CHANGE_SECRET = {
  battleships({ sides: [, { marks }] }) {
    const [first, ...rest] = marks;
    marks.splice(0, marks.length, first, ...rest.map((row) => row.toReversed()));
  },
  battlefield({ armies: [, { soldiers }] }) {
    const [one, other] = [soldiers.at(0), soldiers.at(-1)];
    [one.place, other.place] = [other.place, one.place];
  },
};

Deno.test("every game with secrets is tried here", () => {
  const ids = GAMES.filter(({ hasSecrets }) => hasSecrets).map(({ id }) => id);
  assert.deepEqual(ids, Object.keys(CHANGE_SECRET));
});

for (const [id, changeSecret] of Object.entries(CHANGE_SECRET)) {
  Deno.test(`the events of ${id} tell a seat no more than its view does`, () => {
    let compared = 0;
    for (let seed = 0; seed < 40; seed++) {
      const saved = newGame(id, { seed, seats: 2 }).save();
      const changed = structuredClone(saved);
      changeSecret(changed.state);
      try {
        loadGame(changed);
      } catch {
        // The change has made a layout that the rules do not allow.
        continue;
      }
      const states = [saved, changed].map(gameById(id).restore);
      while (states[0].steps < 8) {
        // Each seat fires at the same cell in both games, from wherever it can.
        const [seat] = states[0].toAct;
        const target = (action) => JSON.stringify(action.to ?? action);
        const wanted = target(states[0].legalActions(seat)[0]);
        const actions = states.map((state) =>
          state.legalActions(seat).findLast((action) => target(action) === wanted)
        );
        if (actions.includes(undefined)) break;
        states.forEach((state, index) => state.step([null, null].with(seat, actions[index])));
        const [views, events] = [
          states.map((state) => JSON.stringify(state.view(0))),
          states.map((state) => state.recentEvents(0)),
        ];
        if (views[0] !== views[1]) break;
        assert.deepEqual(events[0], events[1]);
        compared++;
      }
    }
    assert.ok(compared > 50, `${compared}`);
  });
}
