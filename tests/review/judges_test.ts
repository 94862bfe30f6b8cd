import assert from "node:assert/strict";
import * as battlesnake from "botcade/battlesnake";
import * as snake from "botcade/snake";
import battlefieldBot from "../../bots/battlefield/champion.ts";
import battleshipsBot from "../../bots/battleships/champion.ts";
import battlesnakeBot from "../../bots/battlesnake/champion.ts";
import snakeBot from "../../bots/champion.ts";
import perfect from "../../bots/tictactoe/perfect.ts";
import { judgeByTree } from "../../src/bots/generic/tree_search.ts";
import { Random } from "../../src/core/random.ts";
import { gameById } from "../../src/games/all.ts";
import { isMistake } from "../../src/review/moments.ts";
import { record } from "./support.ts";

const byAction = (judgements) =>
  Object.fromEntries(judgements.map(({ action, value }) => [action, value]));

Deno.test("in every position of tic-tac-toe, a mistake is exactly a move that changes the result", () => {
  const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
  const hasWon = (board, seat) => LINES.some((line) => [...line].every((at) => board[at] === seat));
  const results = new Map();
  let moves = 0;
  /** A plain minimax of its own, which checks the judge at each position that it visits. */
  const resultFor = (board, seat, first) =>
    results.getOrInsertComputed(`${board} ${seat}`, () => {
      if (hasWon(board, 1 - seat)) return -1;
      const free = [...board.keys()].filter((cell) => board[cell] === null);
      if (free.length === 0) return 0;
      const after = (cell) => -resultFor(board.with(cell, seat), 1 - seat, first);
      const result = Math.max(...free.map(after));
      const judgements = perfect.judge({ board, seat, first });
      assert.deepEqual(judgements.map(({ action }) => action).sort(), free);
      for (const played of judgements) {
        assert.equal(isMistake(played, judgements[0]), after(played.action) !== result);
        moves++;
      }
      return result;
    });
  for (const first of [0, 1]) resultFor(Array(9).fill(null), first, first);
  assert.equal(moves, 2 * 16_167);
});

const judgeSnake = (picture, rules) =>
  byAction(snakeBot.judge(snake.fromPicture(picture, rules), {}));

Deno.test("a lone snake has a way out only if its body moves on in time", () => {
  assert.deepEqual(
    judgeSnake(`
      . . A . . *
      > > ^ . . .
      ^ < < < < <`),
    { up: 0, left: 0, right: 1 },
  );
  assert.deepEqual(
    judgeSnake(`
      . . A . . *
      . > ^ . . .
      . ^ < . . .`),
    { up: 0, left: 1, right: 1 },
  );
});

Deno.test("the way out agrees with trying every path, on crowded small boards", () => {
  /** Whether the snake can last as many steps as it has cells, and then some. */
  const lasts = (position, move, steps) => {
    const board = snake.copyBoard(position);
    if (!board.play(move)) return false;
    return steps === 0 || board.me.length === 36 ||
      snake.safeMoves(board).some((next) => lasts(board, next, steps - 1));
  };
  const counts = [0, 0];
  for (let seed = 0; seed < 4; seed++) {
    const random = Random.fromSeed(seed);
    const settings = { size: "6x6", tail: seed % 2 ? "solid" : "leaves", steps: "100000" };
    record("snake", ["bot"], (view) => {
      const judgements = snakeBot.judge(view, {});
      for (const { action, value } of view.me.length > 11 ? judgements : []) {
        assert.equal(value, Number(lasts(view, action, 40)), JSON.stringify(view));
        counts[value] += Number(snake.safeMoves(view).includes(action));
      }
      const open = judgements.filter(({ value }) => value > 0);
      return open.length > 0 && view.step < 900 ? random.pick(open).action : view.me.heading;
    }, { seed, settings });
  }
  assert.ok(counts[0] > 20 && counts[1] > 100, `${counts}`);
});

Deno.test("in a duel, a lane that the rival can close is lost", () => {
  const { right, down } = judgeSnake(`
    > > > A . . . . .
    . . . . > > > B .
    . . . . ^ . . . .
    . . . . ^ . . . .
    . . . . ^ < < < <
    * . . . . . . . .`);
  assert.equal(right, 0);
  assert.ok(down > 0.3, `${down}`);
});

Deno.test("in a brawl, a dash into the wall is a mistake, and no other dash is", () => {
  const dashIn = (picture) => {
    const view = { ...snake.fromPicture(picture), brawl: { margin: 0, closesAt: 50 } };
    const judgements = snakeBot.judge(view, {}).sort((a, b) => b.value - a.value);
    return isMistake(judgements.find(({ action }) => action === "dash"), judgements[0]);
  };
  const below = `${"\n..........".repeat(6)}\n*.....B<<<`;
  assert.deepEqual([dashIn(`...>>>>A..${below}`), dashIn(`>>>>A.....${below}`)], [true, false]);
});

function judgeBattlesnake(picture, rules) {
  const view = battlesnake.fromPicture(picture, rules);
  return byAction(
    battlesnakeBot.judge(view, battlesnakeBot.start(view, { params: { nodes: 4000 } })),
  );
}

Deno.test("a starving Battlesnake must go toward the food", () => {
  const { left, ...others } = judgeBattlesnake(
    `. . . . . . .
     * . . A . . .
     . . . ^ . . .
     . . . ^ . . .
     . . . . . . .
     . . . . . . .
     . . . . > > B`,
    { health: 3 },
  );
  assert.ok(left > 0.15);
  assert.deepEqual(others, { up: 0, right: 0, down: 0 });
});

Deno.test("a head-on that the rival has to guess is a gamble, and no certain loss", () => {
  const { right, up } = judgeBattlesnake(`
    . . . . . . .
    . . . . . . .
    . . . . . . .
    > > A . B < <
    . . . . . . ^
    . . . . . . .
    * . . . . . .`);
  assert.ok(right > 0 && right < up / 2, `${right} ${up}`);
});

Deno.test("Battlesnake's fromPicture gives a view as the game does, and names what is wrong", () => {
  const view = battlesnake.fromPicture("* . A <\n# % . ^\n. B . ^", { health: [7], turn: 9 });
  const game = gameById("battlesnake");
  assert.deepEqual(view.game, game.start(game.options.initial, 0, ["bot"]).view(0).game);
  const cells = (list) => list.map(({ x, y }) => `${x}${y}`).join(" ");
  const { food, hazards, snakes } = view.board;
  assert.deepEqual([food, hazards, view.you.body, snakes[1].body].map(cells), [
    "02 11",
    "01 11",
    "22 32 31 30",
    "10 10 10",
  ]);
  assert.deepEqual([view.turn, ...snakes.map(({ health }) => health)], [9, 7, 100]);
  assert.equal(battlesnake.fromPicture("A . >", { ruleset: "wrapped" }).you.body[1].x, 2);
  assert.throws(() => battlesnake.fromPicture("A . >"), /the arrow at \(2,0\) leads to no head/);
  assert.throws(() => battlesnake.fromPicture("A o"), /found "o" at \(1,0\)/);
  assert.throws(() => battlesnake.fromPicture("A", { health: 0 }), /health is a whole number/);
});

/** Plays at random and as the judge would in turn, and compares the judge's odds with the hits. */
function checkOdds(id, bot, games, settings, isHit) {
  const bins = new Map();
  const random = Random.fromSeed(3);
  for (let seed = 0; seed < games; seed++) {
    record(id, ["bot", "bot"], (view, seat, state) => {
      const judgements = bot.judge(view).sort((a, b) => b.value - a.value);
      const { action, value } = random.below(3) > 0 ? judgements[0] : random.pick(judgements);
      const hit = state.clone().step(Object.assign([null, null], { [seat]: action })).some(isHit);
      if (value === 0 || value === 1) assert.equal(Number(hit), value, JSON.stringify(action));
      const bin = bins.getOrInsert(Math.floor(value * 3), { shots: 0, expected: 0, hits: 0 });
      bin.shots++;
      bin.expected += value;
      bin.hits += Number(hit);
      return action;
    }, { seed, settings });
  }
  assert.ok(bins.size > 2);
  for (const { shots, expected, hits } of bins.values()) {
    assert.ok(Math.abs(hits - expected) < 0.06 * shots + Math.sqrt(shots), `${hits} ${expected}`);
  }
}

Deno.test("Battleships' odds of a hit come true about as often as they say", () => {
  checkOdds("battleships", battleshipsBot, 5, {}, ({ type }) => type !== "miss");
});

Deno.test("Battlefield's odds of a hit come true about as often as they say", () => {
  checkOdds("battlefield", battlefieldBot, 6, { levels: "1" }, ({ harm }) => harm > 0);
});

Deno.test("the tree search rates every winning move as a win, and not only the first", () => {
  const rules = {
    seats: [2],
    toAct: ({ turn }) => [turn],
    actions: ({ sticks }) => [1, 2, 3, 5].filter((count) => count <= sticks),
    play(state, actions) {
      state.sticks -= actions[state.turn];
      state.turn = 1 - state.turn;
    },
    outcome: ({ sticks, turn }) => sticks > 0 ? null : { winner: 1 - turn },
  };
  const view = { seat: 0, step: 0, state: { sticks: 9, turn: 0 }, actions: [1, 2, 3, 5] };
  assert.deepEqual(byAction(judgeByTree(rules, view, 8000)), { 1: 1, 2: 0, 3: 0, 5: 1 });
});
