import assert from "node:assert/strict";
import champion from "../../../bots/battlefield/champion.ts";
import medium from "../../../bots/battlefield/medium.ts";
import random from "../../../bots/battlefield/random.ts";
import { Refusal } from "../../../src/core/refusal.ts";
import { openCells, reaches, soldierAt } from "../../../src/games/battlefield/rules/reach.ts";
import { verdict } from "../../../src/games/battlefield/rules/standing.ts";
import { battlefield } from "../../support/games.ts";
import { at, knownWar, lastStand, newWar, playOn } from "./wars.ts";

const { rules } = battlefield;

function attackOf(digits, weapon) {
  const [a, b, c, d] = [...digits].map(Number);
  return { from: at(a, b), to: at(c, d), weapon };
}

const whyNot = (war, digits, weapon) =>
  rules.whyIllegal(rules.view(war, 0), attackOf(digits, weapon));
const own = (war, row, column) => soldierAt(war.armies[0].soldiers, at(row, column));

/** Seat 0 fires, whoever's turn it was. */
function fire(war, digits, weapon) {
  war.turn = 0;
  assert.equal(whyNot(war, digits, weapon), null);
  rules.step(war, [attackOf(digits, weapon), null]);
  return war.shots.at(-1);
}

Deno.test("each level has its board, army and arsenal, and the first move alternates", () => {
  const war = newWar();
  const openings = [1, 2, 3, 4, 5].map((level) => {
    playOn(war, [random, random], 0, () => war.level === level);
    const [first, second] = [0, 1].map((seat) => {
      const { rows, columns, soldiers, arsenal, toMove } = rules.view(war, seat);
      const count = (kit) =>
        soldiers.filter((s) => [s.rank, s.health, s.weapon, s.rounds].join() === kit).length;
      const army = ["corporal,1,pistol,3", "sergeant,2,shotgun,2", "general,3,bazooka,2"].map(
        count,
      );
      return `${rows}x${columns} ${army} ${Object.values(arsenal).map((a) => a.length)} ${toMove}`;
    });
    assert.equal(first, second);
    return first;
  });
  assert.deepEqual(openings, [
    "4x6 7,3,2 4,6,4 0",
    "5x7 9,4,3 6,9,6 1",
    "6x8 12,6,3 8,12,8 0",
    "7x9 15,7,4 10,16,10 1",
    "8x10 19,9,5 13,20,13 0",
  ]);
});

Deno.test("reach is a share of the columns, rounded up, and a band of rows", () => {
  const board = { columns: 7, target: Array(7).fill(Array(7).fill("unexplored")) };
  const corners = (rank) => {
    const cells = openCells(board).filter((cell) =>
      reaches(board, { rank, place: at(3, 6) }, cell)
    );
    return [cells[0], cells.at(-1)];
  };
  assert.deepEqual(corners("corporal"), [at(2, 0), at(4, 3)]);
  assert.deepEqual(corners("sergeant"), [at(1, 0), at(5, 5)]);
  assert.deepEqual(corners("general"), [at(0, 0), at(6, 6)]);
});

Deno.test("a shot out of reach costs a round and the turn, and marks nothing", () => {
  const war = knownWar();
  const enemy = structuredClone(war.armies[1]);
  assert.equal(fire(war, "0034").result, "out of reach");
  assert.deepEqual([own(war, 0, 0).rounds, war.turn, rules.scores(war)], [2, 1, [0, 0]]);
  assert.deepEqual(war.armies[1], enemy);
});

Deno.test("a miss and a blasted cell score nothing, and a hit scores its weapon's points", () => {
  const war = knownWar();
  const shots = ["0012", "0012", "0201", "0100", "0100"].map((digits) => fire(war, digits));
  assert.deepEqual(
    shots.map(({ result, points }) => `${result} ${points}`),
    ["miss 0", "blasted 0", "hit 12", "kill 15", "blasted 0"],
  );
  const { target, points } = rules.view(war, 0);
  assert.deepEqual([target[1][2], target[0][1], target[0][0], points], [
    "empty",
    "wounded",
    "killed",
    27,
  ]);
});

Deno.test("a Corporal that kills a General gets the bonus, of 2 x level", () => {
  const war = knownWar();
  assert.deepEqual([1, 2, 3].map(() => fire(war, "0001").points), [10, 10, 12]);
  assert.equal(fire(war, "1000").bonus, 0);
  const bonuses = new Set();
  playOn(newWar(), [champion, random], 0, ({ level, shots }) => {
    if (shots.at(-1)?.bonus) bonuses.add(`${level}:${shots.at(-1).bonus}`);
    return false;
  });
  assert.ok(bonuses.size >= 3);
  for (const found of bonuses) assert.ok(["1:2", "2:4", "3:6", "4:8", "5:10"].includes(found));
});

Deno.test("an attack that cannot be made is refused with the reason", () => {
  const war = knownWar();
  Object.assign(own(war, 1, 0), { health: 0 });
  Object.assign(own(war, 1, 1), { rounds: 0 });
  war.armies[0].arsenal.pistol = [];
  assert.equal(whyNot(war, "0000", "shotgun"), "A Corporal cannot take a shotgun, only a pistol.");
  assert.match(whyNot(war, "0200", "bazooka"), /A Sergeant cannot take a bazooka/);
  assert.equal(whyNot(war, "0100", "pistol"), "The arsenal has no pistol left.");
  assert.equal(whyNot(war, "0000", "pistol"), null);
  assert.equal(whyNot(war, "0500"), "You have no soldier at 0,5.");
  assert.equal(whyNot(war, "1000"), "Your Corporal at 1,0 is dead.");
  assert.equal(whyNot(war, "1100"), "Your Corporal at 1,1 has no rounds left.");
  assert.equal(whyNot(war, "0140"), "Target 4,0 is off the board: rows 0-3, columns 0-5.");
  assert.match(whyNot(war, "0600"), /Cell 0,6 is off the board/);
  for (
    const raw of [null, "0134", { from: at(0, 0) }, attackOf("0000", "sword"), attackOf("000x")]
  ) {
    assert.throws(() => rules.parseAction(raw), Refusal);
  }
});

Deno.test("a swap puts the old weapon back, and an empty one draws the best, fullest first", () => {
  const war = knownWar();
  const [general, { arsenal }] = [own(war, 0, 1), war.armies[0]];
  fire(war, "0105");
  assert.equal(fire(war, "0115", "shotgun").weapon, "shotgun");
  assert.deepEqual([general.rounds, arsenal.bazooka, arsenal.shotgun.length], [
    1,
    [2, 2, 2, 2, 1],
    5,
  ]);
  fire(war, "0125");
  assert.deepEqual([general.weapon, general.rounds, arsenal.bazooka], ["bazooka", 2, [2, 2, 2, 1]]);
});

Deno.test("a soldier who has run out takes a weapon that a swap puts back", () => {
  const war = knownWar();
  war.armies[0].arsenal.pistol = [];
  own(war, 0, 0).rounds = 0;
  Object.assign(own(war, 0, 1), { weapon: "pistol", rounds: 2 });
  fire(war, "0105", "bazooka");
  assert.equal(own(war, 0, 0).rounds, 2);
});

Deno.test("a side with nothing in reach passes, and when both must, points decide", () => {
  const war = knownWar();
  for (const army of war.armies) {
    army.arsenal = { pistol: [], shotgun: [], bazooka: [] };
    for (const soldier of army.soldiers) soldier.rounds = 0;
  }
  own(war, 0, 1).rounds = 2;
  war.armies[1].points = 16;
  fire(war, "0100");
  assert.deepEqual([war.turn, rules.view(war, 0).tallies[1].passes], [0, true]);
  fire(war, "0105");
  assert.deepEqual([war.results[0].end, war.results[0].winner, war.level], ["stalemate", 1, 2]);
  assert.deepEqual(rules.scores(war), [15, 16]);
});

Deno.test("wiping out takes the level, whatever the points", () => {
  const war = lastStand();
  war.armies[1].points = 100;
  fire(war, "0134");
  assert.deepEqual([war.results[0].end, war.results[0].winner], ["wipeout", 0]);
});

Deno.test("the war goes by levels, then by points, and is otherwise a draw", () => {
  const levels = (...winners) => winners.map((winner) => ({ winner }));
  assert.deepEqual(verdict(levels(1, 1, 0, 0, 1), [9, 1]), {
    winner: 1,
    ranks: [1, 0],
    end: "levels",
  });
  assert.deepEqual(verdict(levels(1, 1, 0, 0, null), [9, 1]), {
    winner: 0,
    ranks: [0, 1],
    end: "points",
  });
  assert.deepEqual(verdict(levels(1, 1, 0, 0, null), [9, 9]), {
    winner: null,
    ranks: [0, 0],
    end: "draw",
  });
});

Deno.test("a save that play could not go on from is refused", () => {
  const damages = [
    [(s) => s.level = 2, /results/],
    [(s) => s.armies[0].soldiers.pop(), /ranks differ/],
    [(s) => s.armies[0].soldiers[1].place = s.armies[0].soldiers[0].place, /shares a cell/],
    [(s) => s.armies[0].soldiers[0].place = at(4, 0), /off the board/],
    [(s) => s.armies[0].soldiers[0].weapon = "bazooka", /cannot hold/],
    [(s) => s.armies[1].marks[0][0] = "empty", /mark/],
    [(s) => s.armies[1].marks[0][5] = "wounded", /nobody stands/],
    [(s) => s.armies[0].soldiers.forEach((soldier) => soldier.rounds = 0), /nothing to fire/],
  ];
  for (const [damage, reason] of damages) {
    const saved = rules.save(knownWar());
    damage(saved);
    assert.throws(() => rules.load(saved, { levels: 5 }), reason);
  }
});

Deno.test("each bot beats the one below it, from either seat", () => {
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);
  for (
    const [better, worse, least] of [[champion, random, 18], [champion, medium, 13], [
      medium,
      random,
      13,
    ]]
  ) {
    const won = seeds.filter((seed) => {
      const bots = seed % 2 === 0 ? [better, worse] : [worse, better];
      return rules.outcome(playOn(newWar(seed), bots, seed)).winner === seed % 2;
    });
    assert.ok(won.length >= least);
  }
});
