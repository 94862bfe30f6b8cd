import assert from "node:assert/strict";
import * as fc from "fast-check";
import { chartOf } from "../../bots/battleships/_champion/chart.ts";
import { classesOf, type Placement, roomFor } from "../../bots/battleships/_champion/placements.ts";
import champion from "../../bots/battleships/champion.ts";
import density from "../../bots/battleships/density.ts";
import { Random } from "../../src/core/random.ts";
import { type BattleshipsView, cellsWith, openCells } from "../../src/games/battleships/bot/mod.ts";
import { filledGrid } from "../../src/games/grid.ts";
import type { State } from "../../src/games/battleships/rules/mod.ts";
import { imported, play, rules, started, wideFile } from "../games/battleships/positions.ts";

const PLAIN = { flipsRows: false, flipsColumns: false };
const mirrors = fc.record({ flipsRows: fc.boolean(), flipsColumns: fc.boolean() });
const mirrored = (mirror: typeof PLAIN) => (view: BattleshipsView) => champion.move(view, mirror);

/** Plays every seat to the end, and fails on a shot that could not have hit. */
function playOut(state: State, aim = mirrored(PLAIN)) {
  while (rules.outcome(state) === null) {
    const view = rules.view(state, state.turn);
    const shot = aim(view);
    assert.ok(
      openCells(view).some(({ row, column }) => row === shot.row && column === shot.column),
    );
    assert.equal(play(state, state.turn, shot), null);
  }
  return rules.steps(state);
}

function fireAtRandom(state: State, shots: number, seed: number) {
  const random = Random.fromSeed(seed, 1);
  for (let i = 0; i < shots && rules.outcome(state) === null; i++) {
    const cells = cellsWith(rules.view(state, 0).target, "unknown");
    play(state, 0, cells[random.below(cells.length)]);
  }
}

Deno.test("champion finishes a classic game that someone else began", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.nat(90), mirrors, (seed, shots, mirror) => {
      const state = started({ fleet: "classic" }, seed, ["bot"]);
      fireAtRandom(state, shots, seed);
      playOut(state, mirrored(mirror));
    }),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("champion finishes free fleets from the sparsest to the fullest", () => {
  const fleets = [[5, 5, 1, 1], [5, 5, 1, 25], [5, 26, 20, 20], [26, 5, 2, 70], [26, 26, 30, 200]];
  fleets.forEach(([rows, columns, ships, blocks], seed) => {
    const settings = {
      rows: `${rows}`,
      columns: `${columns}`,
      ships: `${ships}`,
      blocks: `${blocks}`,
    };
    const state = started(settings, seed, ["bot"]);
    fireAtRandom(state, Math.floor(rows * columns / 3), seed);
    playOut(state);
    assert.deepEqual(rules.scores(state), [blocks]);
  });
});

Deno.test("champion finishes imported fleets of any shape, with fewer ships than claimed", async () => {
  const layouts = fc.shuffledSubarray([...Array(35).keys()], { minLength: 1 });
  await fc.assert(
    fc.property(layouts, mirrors, (blocks, mirror) => {
      const field = filledGrid({ rows: 5, columns: 7 }, 0);
      for (const block of blocks) field[Math.floor(block / 7)][block % 7] = 1;
      const file = { ...wideFile(), field_hero: field, field_enemy: field };
      Object.assign(file.settings, { ship: 35, block: blocks.length });
      playOut(imported(file), mirrored(mirror));
    }),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("champion needs fewer shots than density for free fleets", () => {
  let lead = 0;
  for (let seed = 0; seed < 40; seed++) {
    lead += playOut(
      started({}, seed, ["bot"]),
      (view) => density.move(view, { down: 1, right: 1 }),
    );
    lead -= playOut(started({}, seed, ["bot"]));
  }
  assert.ok(lead > 80, `${lead}`);
});

Deno.test("the room left for one other ship is the share of its placements that keep clear", () => {
  const state = started({ fleet: "classic" }, 3, ["bot"]);
  fireAtRandom(state, 20, 3);
  const chart = chartOf(rules.view(state, 0).target);
  const [long, short] = classesOf(chart, [4, 3]);
  const room = roomFor(chart, [long, short]);
  const spots = ({ first, step }: Placement, length: number) =>
    Array.from({ length }, (_, i) => first + i * step);
  assert.ok(long.placements.length > 10);
  for (const placement of long.placements) {
    const zone = spots(placement, 4).flatMap((spot) => chart.sides.map((side) => spot + side));
    const clear = short.placements.filter((other) =>
      !spots(other, 3).some((at) => zone.includes(at))
    );
    assert.ok(Math.abs(room(placement, 4) - clear.length / short.placements.length) < 1e-9);
  }
});
