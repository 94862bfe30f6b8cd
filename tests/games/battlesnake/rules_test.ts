import assert from "node:assert/strict";
import { simulate } from "botcade/battlesnake";
import { pictureOf, placed } from "./pictures.ts";

const LETTERS = "ABCDEFGH";

/** `sides` is the board before, and perhaps `|` and the board after, row by row. */
function rule(name: string, sides: string, moves: string, { out = "", after = {}, ...setup } = {}) {
  Deno.test(name, () => {
    const rows = sides.trim().split("\n").map((row) => row.split("|").map((side) => side.trim()));
    const state = placed(rows.map(([before]) => before).join(" "), setup);
    const view = state.view(0);
    const byId = Object.fromEntries(moves.split(" ").map((move, seat) => [`seat-${seat}`, move]));
    const simulated = simulate(view, byId);
    assert.deepEqual(view, state.view(0));
    const deaths = state.step(moves.split(" ")).filter(({ type }) => type === "died")
      .sort((a, b) => a.seat - b.seat);
    const words = deaths.map(({ seat, cause, by }) =>
      `${LETTERS[seat]} ${cause} ${LETTERS[by] ?? ""}`.trim()
    );
    assert.equal(words.join(", "), out);
    if (rows[0].length > 1) assert.equal(pictureOf(state), rows.map((row) => row[1]).join(" "));
    for (const [field, values] of Object.entries(after)) {
      assert.deepEqual(state.view(0).board.snakes.map((snake) => snake[field]), values);
    }
    assert.deepEqual(simulated, {
      board: state.view(0).board,
      eliminated: deaths.map(({ seat, cause, by }) => {
        return { id: `seat-${seat}`, cause, by: by === null ? "" : `seat-${by}` };
      }),
    });
  });
}

// deno-fmt-ignore
const RULES = {
  "up is y + 1, and a turn costs 1 health": [`
    ... | ..A
    >>A | .>^
    ... | ...`, "up", { after: { health: [49], head: [{ x: 2, y: 2 }] } }],
  "food refills, and the old tail cell is freed in the turn of eating": [`
    .... | ....
    >>A* | .>>A
    .... | ....`, "right", { after: { health: [100], length: [4] } }],
  "the tail stands still in the turn after eating": [`
    .... | ....
    >>A. | >>>A
    .... | ....`, "right", { fed: [0], after: { length: [4] } }],
  "a move into the neck kills": [`
    ...
    >>A
    ...`, "left", { out: "A snake-self-collision A" }],
  "the wall kills": [`
    ...
    >>A
    ...`, "right", { out: "A wall-collision" }],
  "starving comes before the wall": [`
    ...
    >>A
    ...`, "right", { health: [1], out: "A out-of-health" }],
  "food saves a snake with 1 health": [`
    ..*
    >>A
    ...`, "up", { health: [1], after: { health: [100] } }],
  "a snake may chase its own tail": [`
    >v. | Av.
    A<. | ^<.
    ... | ...`, "up"],
  "but not in the turn after it ate": [`
    >v.
    A<.
    ...`, "up", { fed: [0], out: "A snake-self-collision A" }],
  "a tail may be entered while its owner eats": [`
    >>A.. | .>v..
    ..>B* | ..A>B
    ..... | .....`, "down right"],
  "a tail that stands still kills": [`
    >>A..
    ..>B.
    .....`, "down right", { fed: [1], out: "A snake-collision B" }],
  "the shorter head dies": [`
    ...... | ......
    >>A.B< | .>>A..
    ...... | ......`, "right left", { out: "B head-collision A" }],
  "equal heads both die, and their food goes": [`
    ..... | .....
    >A*B< | .....
    ..... | .....`, "right left", { out: "A head-collision B, B head-collision A" }],
  "of three heads only a strictly longest lives": [`
    >>A.B<<
    ...C...
    ...^...`, "right left up", {
    out: "A head-collision B, B head-collision A, C head-collision A",
  }],
  "the longest culprit is named": [`
    .>A.B<<
    ...C...
    .>>^...`, "right left up", { out: "A head-collision C, B head-collision C" }],
  "heads that swap cells meet necks, whatever their lengths": [`
    ......
    >>>AB<
    ......`, "right left", { out: "A snake-collision B, B snake-collision A" }],
  "heads that meet on a body die of the body": [`
    ..C..
    >A^B<
    ..^..`, "right left right", { out: "A snake-collision C, B snake-collision C" }],
  "a snake that dies in a collision still kills": [`
    .A<
    >>B
    ...`, "down left", { out: "A snake-collision B, B snake-self-collision B" }],
  "a starved snake is gone before collisions": [`
    .A< | .v.
    >>B | .A.
    ... | ...`, "down down", { health: [50, 1], out: "B out-of-health" }],
  "so is one that has hit the wall": [`
    .A< | .v.
    >>B | .A.
    ... | ...`, "down right", { out: "B wall-collision" }],
  "a hazard costs 14 on top of the 1": [`
    ..#
    >>A
    ...`, "up", { after: { health: [35] } }],
  "food cancels a hazard": [`
    ..%
    >>A
    ...`, "up", { health: [5], after: { health: [100] } }],
  "a hazard is the cause, even where hunger would have been": [`
    ..#
    >>A
    ...`, "up", { health: [1], out: "A hazard" }],
  "negative damage heals, up to 100": [`
    ..#
    >>A
    ...`, "up", { health: [95], hazardDamagePerTurn: "-14", after: { health: [100] } }],
  "wrapped: out at one edge is in at the opposite one": [`
    .... | .B..
    .>>A | A.>>
    >B.. | .v..`, "right down", { ruleset: "wrapped", after: { health: [49, 49] } }],
  "constrictor: the tail stays, health is full, and food goes": [`
    *... | ....
    >>A. | >>>A
    .... | ....`, "right", { ruleset: "constrictor", fed: [0], after: { health: [100], length: [5] } }],
  "wrapped constrictor: both": [`
    .... | ....
    .>>A | A>>>
    .... | ....`, "right", { ruleset: "wrapped_constrictor", fed: [0], after: { length: [5] } }],
};

for (const [name, parts] of Object.entries(RULES)) rule(name, ...parts);

Deno.test("only a head is hurt by a hazard, and once for each time that it is listed", () => {
  const view = placed("..# >>A ...").view(0);
  view.board.hazards.push({ x: 2, y: 2 }, { x: 2, y: 1 });
  assert.equal(simulate(view, { "seat-0": "up" }).board.snakes[0].health, 50 - 1 - 2 * 14);
});

Deno.test("no input repeats the last move, also across an edge, and the first is up", () => {
  const state = placed("..... .>>A. B....", { ruleset: "wrapped" });
  for (let turn = 0; turn < 3; turn++) state.step([null, turn === 1 ? "up" : null]);
  const heads = state.view(0).board.snakes.map(({ head }) => head);
  assert.deepEqual(heads, [{ x: 1, y: 1 }, { x: 0, y: 0 }]);
});

Deno.test("a shout is shown for one turn, cut to 256 characters, and must be text", () => {
  const state = placed("..... >A... .....");
  assert.throws(() => state.step([{ move: "up", shout: 5 }]), /a shout must be text/);
  assert.throws(() => state.step(["north"]), /expected "up"/);
  state.step([{ move: "right", shout: "x".repeat(300) }]);
  assert.equal(state.view(0).you.shout, "x".repeat(256));
  state.step(["right"]);
  assert.equal(state.view(0).you.shout, "");
});

Deno.test("the last alive wins, the dead rank by how long they lasted, and solo plays on", () => {
  const play = (settings, ...turns) => {
    const state = placed(">>>A. .>>B. .>>C.", settings);
    for (const moves of turns) state.step(moves);
    return state.outcome;
  };
  const [first, second] = [["up", "right", "right"], [null, "up", "down"]];
  assert.equal(play({}, first), null);
  assert.deepEqual(play({}, first, second), { winner: 1, ranks: [2, 0, 1], end: "wall-collision" });
  assert.deepEqual(play({}, first, [null, "left", "down"]).ranks, [2, 0, 0]);
  assert.equal(play({ ruleset: "solo" }, first, second), null);
  assert.deepEqual(play({ steps: "1" }, ["right", "right", "right"]), {
    winner: 0,
    ranks: [0, 1, 1],
    end: "limit",
  });
});
