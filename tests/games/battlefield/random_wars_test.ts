import assert from "node:assert/strict";
import random from "../../../bots/battlefield/random.ts";
import { Random } from "../../../src/core/random.ts";
import { canFire, isOpen, reaches } from "../../../src/games/battlefield/rules/reach.ts";
import { RANKS, WEAPONS } from "../../../src/games/battlefield/rules/constants.ts";
import { battlefield } from "../../support/games.ts";
import { at, newWar, playOn } from "./wars.ts";

const { rules } = battlefield;

/** Any legal attack, with wasted shots and swaps among them, but aimed well enough to win levels. */
function anyAttack({ armies, turn }, dice) {
  const [{ soldiers, arsenal }, { marks }] = [armies[turn], armies[1 - turn]];
  const armed = soldiers.filter(canFire);
  const board = { columns: marks[0].length };
  assert.ok(armed.length > 0, "the turn is stuck");
  for (let tries = 40;; tries--) {
    const [soldier, to] = [
      dice.pick(armed),
      at(dice.below(marks.length), dice.below(board.columns)),
    ];
    if (tries > 0 && !(isOpen(marks[to.row][to.column]) && reaches(board, soldier, to))) continue;
    const weapon = dice.pick(RANKS[soldier.rank].weapons);
    const swaps = dice.below(8) === 0 && arsenal[weapon].length > 0;
    return { from: soldier.place, to, weapon: swaps ? weapon : undefined };
  }
}

function stock({ soldiers, arsenal }) {
  let [rounds, health, dead] = [0, 0, 0];
  for (const loads of [arsenal.pistol, arsenal.shotgun, arsenal.bazooka]) {
    for (const load of loads) rounds += load;
  }
  for (const soldier of soldiers) {
    rounds += soldier.rounds;
    health += soldier.health;
    if (soldier.health === 0) dead++;
  }
  return { rounds, health, dead, soldiers: soldiers.length };
}

function checkStep(war, attack) {
  const { level, turn } = war;
  const [mine, theirs] = [war.armies[turn], war.armies[1 - turn]];
  const [me, them, score] = [stock(mine), stock(theirs), rules.scores(war)[turn]];
  assert.ok(rules.toAct(war, turn) && !rules.toAct(war, 1 - turn));
  rules.step(war, [attack, attack]);
  const shot = war.results[level - 1]?.lastShot ?? war.shots.at(-1);
  const [meNow, themNow] = [stock(mine), stock(theirs)];
  const damage = { hit: WEAPONS[shot.weapon].damage }[shot.result] ?? 0;
  const lost = them.health - themNow.health;
  assert.ok(meNow.rounds === me.rounds - 1 && themNow.rounds === them.rounds, "rounds");
  assert.ok(meNow.soldiers === me.soldiers && themNow.soldiers === them.soldiers, "soldiers");
  assert.ok(meNow.health === me.health, "own health");
  assert.ok(themNow.dead === them.dead + Number(shot.result === "kill"), "the dead");
  assert.ok(
    shot.result === "kill" ? lost > 0 && lost <= WEAPONS[shot.weapon].damage : lost === damage,
  );
  assert.ok(rules.scores(war)[turn] === score + shot.points, "points");
}

Deno.test("400 random wars end, with rounds and soldiers accounted for at each step", () => {
  const endings = new Set();
  for (let seed = 0; seed < 400; seed++) {
    const [war, dice] = [newWar(seed), Random.fromSeed(seed, 1)];
    while (rules.outcome(war) === null) checkStep(war, anyAttack(war, dice));
    assert.equal(war.results.length, 5);
    war.results.forEach(({ end }, index) => endings.add(`${index} ${end}`));
  }
  assert.equal(endings.size, 10, "each level has ended in both ways");
});

Deno.test("no view shows an unexplored enemy soldier, or where a shot came from", () => {
  const dice = Random.fromSeed(0);
  for (const seed of [0, 1, 2]) {
    playOn(newWar(seed), [random, random], seed, (war) => {
      for (const seat of [0, 1]) {
        // The same war, with the enemy's unexplored soldiers standing elsewhere.
        const { marks, soldiers } = war.armies[1 - seat];
        const hidden = ({ row, column }) => marks[row][column] === "unexplored";
        const cells = marks.flatMap((line, row) => line.map((_, column) => at(row, column)));
        const places = dice.shuffle(cells.filter(hidden));
        const moved = soldiers.map((s) => hidden(s.place) ? { ...s, place: places.pop() } : s);
        const armies = war.armies.with(1 - seat, { ...war.armies[1 - seat], soldiers: moved });
        const [real, other] = [war, { ...war, armies }].map((state) => {
          const view = rules.view(state, seat);
          // Passing is public, and depends on where the soldiers stand.
          view.tallies[1 - seat].passes = false;
          return JSON.stringify(view);
        });
        assert.equal(real, other);
        assert.doesNotMatch(real, /"from"/);
      }
      return false;
    });
  }
});
