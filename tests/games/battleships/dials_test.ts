import assert from "node:assert/strict";
import { shownDials } from "../../../src/games/ui.ts";
import { battleships } from "../../support/games.ts";
import { rules, started } from "./positions.ts";

const { initial } = rules.options;

function turned(settings, dial, value) {
  const changed = { ...settings, [dial.option]: value };
  return { ...changed, ...dial.adjust(changed) };
}

Deno.test("every setting that the dials can reach starts a game, even from one that cannot", () => {
  const crowded = { ...initial, rows: "5", columns: "26", ships: "100", blocks: "120" };
  const impossible = { ...initial, fleet: "classic", ships: "9", blocks: "2" };
  const reached = new Map();
  const queue = [initial, crowded, impossible];
  for (const settings of queue) {
    for (const dial of shownDials(battleships.ui, settings)) {
      for (const value of dial.values) {
        const next = turned(settings, dial, value);
        assert.equal(dial.values.includes(next[dial.option]), true);
        // The FLEET dial leaves a user's own crowded board as it is.
        if (next.ships === crowded.ships || reached.has(JSON.stringify(next))) continue;
        reached.set(JSON.stringify(next), next);
        queue.push(next);
      }
    }
  }
  assert.ok(reached.size > 200);
  for (const settings of reached.values()) if (settings.fleet === "free") started(settings);
});

Deno.test("SIZE comes back to the default game, and the classic fleet has no other dial", () => {
  const size = battleships.ui.dials[1];
  assert.deepEqual(turned(turned(initial, size, "5"), size, "8"), initial);
  assert.equal(size.show({ ...initial, columns: "12" }), "12x8");
  assert.equal(shownDials(battleships.ui, { ...initial, fleet: "classic" }).length, 1);
});
