import assert from "node:assert/strict";
import * as fc from "fast-check";
import { loadGame, newGame } from "botcade/engine";
import {
  copyBoard,
  DIRECTIONS,
  floodFill,
  fromPicture,
  neighbours,
  nextCell,
  safeMoves,
  shortestPath,
} from "botcade/snake";
import champion from "../../../bots/champion.ts";
import cycle from "../../../bots/cycle.ts";
import duelist from "../../../bots/duelist.ts";
import greedy from "../../../bots/greedy.ts";
import medium from "../../../bots/medium.ts";
import { Random } from "../../../src/core/random.ts";
import { Refusal } from "../../../src/core/refusal.ts";
import { mirrorFeed } from "../../../src/games/snake/mirror_feed.ts";
import createMirror from "../../../src/games/snake/bot/mirror.ts";
import { rules } from "../../../src/games/snake/rules/mod.ts";
import { snakeSettings } from "../../support/snake.ts";
import { anySetup, playThrough } from "./random_games.ts";

const TWISTS = ["portals", "golden", "poison", "growth", "speedUp", "rival"];
const plain = (value) => JSON.parse(JSON.stringify(value));

const twisted = fc.tuple(
  anySetup,
  fc.subarray(TWISTS, { minLength: 1 }),
  fc.constantFrom("none", 1, 4, 9),
).map(([setup, twists, exit]) => ({
  ...setup,
  options: { ...setup.options, ...Object.fromEntries(twists.map((name) => [name, "on"])), exit },
})).filter((setup) => {
  try {
    return newGame("snake", setup).outcome === null;
  } catch (error) {
    if (/too little floor/.test(error.message)) return false;
    throw error;
  }
});

const forAnyGame = (check, numRuns = 80) =>
  fc.assert(fc.property(twisted, check), { seed: 24, numRuns });

Deno.test("with any twists, a saved game goes on alike", async () => {
  await forAnyGame((setup) => {
    let copy;
    for (const { game, moves } of playThrough(setup, greedy)) {
      if (copy !== undefined) assert.deepEqual(copy.save(), game.save());
      copy = loadGame(plain(game.save()));
      copy.step(moves);
      assert.deepEqual(loadGame(plain(copy.save())).scores, copy.scores);
    }
  });
});

Deno.test("with any twists, seat order decides nothing", async () => {
  await forAnyGame((setup) => {
    const flipped = (list) => [...list.slice(0, setup.seats).reverse(), ...list.slice(setup.seats)];
    // New apples are drawn in an order that follows the seats, so they are left out.
    const standing = ({ state: { snakes, walls, twists } }) => ({
      snakes,
      walls,
      rest: [twists.sprouts, twists.exit, twists.pace, twists.rival],
    });
    for (const { game, moves } of playThrough(setup, greedy)) {
      const [saved, played] = [game.save(), game.clone()];
      const state = { ...saved.state, snakes: flipped(saved.state.snakes) };
      const mirrored = loadGame({ ...saved, state });
      played.step(moves);
      mirrored.step(flipped(moves));
      const found = standing(mirrored.save());
      assert.deepEqual({ ...found, snakes: flipped(found.snakes) }, standing(played.save()));
      assert.deepEqual(mirrored.outcome?.ranks.toReversed(), played.outcome?.ranks);
    }
  });
});

Deno.test("with any twists, games of every bundled bot end, and there is always an apple", async () => {
  for (const bot of [greedy, medium, cycle, duelist, champion]) {
    await forAnyGame((setup) => {
      for (const { game } of playThrough({ ...setup, seats: Math.min(setup.seats, 3) }, bot)) {
        assert.ok(game.view(game.toAct[0]).apples.length > 0);
        assert.ok(game.steps <= 130 ** 2);
      }
    }, 10);
  }
});

Deno.test("with any twists, the helpers and copyBoard foresee the game's own step", async () => {
  await forAnyGame((setup) => {
    const options = { ...setup.options, rival: "off" };
    for (const { game } of playThrough({ ...setup, options, seats: 1 }, greedy)) {
      const view = game.view(0);
      for (const move of DIRECTIONS) {
        if (move === DIRECTIONS[DIRECTIONS.indexOf(view.me.heading) ^ 2]) continue;
        const [real, copy] = [game.clone(), copyBoard(view)];
        const lives = real.step([move]).every(({ type }) => type !== "died");
        assert.equal(safeMoves(view).includes(move), lives);
        assert.equal(copy.play(move), lives);
        if (!lives) continue;
        const { me, walls, exit } = real.view(0);
        assert.deepEqual(plain([copy.me, copy.walls, copy.exit]), plain([me, walls, exit]));
        assert.deepEqual(nextCell(view.me.head, move, view), me.head);
      }
    }
  }, 40);
});

Deno.test("with any twists, a mirror shows the game's view, also when it runs ahead", async () => {
  await forAnyGame(({ seed, seats, options }) => {
    const settings = snakeSettings({ ...options, exit: `${options.exit}` });
    const state = rules.start({
      options: rules.options.parse(settings),
      kinds: new Array(seats).fill("bot"),
      random: Random.fromSeed(seed),
    });
    const mirror = createMirror();
    for (let since = null, isAhead = false; !rules.outcome(state);) {
      const acting = rules.toAct(state);
      if (!acting.includes(0)) break;
      if (!isAhead) mirror.receive(plain(mirrorFeed.update(state, 0, since)));
      assert.deepEqual(plain(mirror.view()), plain(rules.view(state, 0)));
      const moves = [];
      for (const seat of acting) moves[seat] = greedy.move(rules.view(state, seat));
      since = rules.steps(state);
      isAhead = mirror.runAhead(moves[0]) >= 0;
      rules.play(state, moves);
    }
  });
});

Deno.test("the helpers and greedy go through a portal", () => {
  const view = fromPicture(`
    > > A 1 # . . .
    # # # # # 1 . *
  `);
  const beyond = { x: 6, y: 1 };
  assert.deepEqual(nextCell(view.me.head, "right", view), beyond);
  assert.deepEqual(neighbours(view, view.me.head), [beyond, { x: 1, y: 0 }]);
  assert.deepEqual(shortestPath(view, view.apples), ["right", "right"]);
  // A released bot names the next cell without the view, which gives the portal itself.
  assert.deepEqual(floodFill(view, nextCell(view.me.head, "right")), floodFill(view, beyond));
  assert.equal(greedy.move(view), "right");
  assert.deepEqual(fromPicture(". > 1 # 1 A *").me.body, [{ x: 5, y: 0 }, { x: 1, y: 0 }]);
});

Deno.test("gold adds three, poison takes two, and a path goes round poison if it can", () => {
  const board = copyBoard(fromPicture("> > A $ . . x x *"));
  const lengths = [1, 2, 3, 4, 5].map(() => (board.play("right"), board.me.length));
  assert.deepEqual(lengths, [6, 6, 6, 4, 3]);
  const pathIn = (picture) => shortestPath(fromPicture(picture), { x: 4, y: 0 }).length;
  assert.deepEqual([pathIn("> > A x *"), pathIn("> > A x *\n. . . . .")], [2, 4]);
});

Deno.test("a golden apple goes at its step, and a wall grows once the tail has left", () => {
  const view = fromPicture(
    ". . . . . . . $\n. . . . . . . .\n> > A * . . . .\n. . . . . . . .\n. . . . . . . *",
  );
  const board = copyBoard({ ...view, golden: { ...view.golden, until: 2 }, sprouts: [] });
  const seen = [1, 2, 3, 4, 5].map(() => {
    board.play("right");
    return [board.golden !== null, board.walls.length];
  });
  assert.deepEqual(seen, [[true, 0], [false, 0], [false, 0], [false, 0], [false, 1]]);
  assert.deepEqual(board.walls, [{ x: 3, y: 2 }]);
});

Deno.test("the exit is a wall until the score is reached, and leaving scores nothing", () => {
  let last;
  for (const { game } of playThrough({ seed: 1, options: { size: "10x10", exit: 4 } }, greedy)) {
    const { exit, walls, apples } = (last = game).view(0);
    assert.equal(exit.isOpen, game.scores[0] >= 4);
    assert.deepEqual(exit.isOpen ? apples : walls, [exit.cell]);
  }
  assert.deepEqual([last.outcome.end, last.scores], ["cleared", [4]]);
});

Deno.test("the rival steals apples without a seat, and the game speeds up to double", () => {
  const settings = snakeSettings({ size: "20x20", rival: "on", speedUp: "on" });
  const options = rules.options.parse(settings);
  const state = rules.start({ options, kinds: ["bot"], random: Random.fromSeed(3) });
  const [types, first] = [new Set(), rules.tickMs(state)];
  while (rules.scores(state)[0] < 25) {
    for (const { type } of rules.play(state, [champion.move(rules.view(state, 0))])) {
      types.add(type);
    }
    assert.equal(rules.outcome(state), null);
  }
  assert.ok(types.has("stolen"));
  assert.deepEqual([rules.scores(state).length, first / rules.tickMs(state)], [1, 2]);
});

Deno.test("a game without twists shows and saves none, and a damaged twist is refused", () => {
  const game = newGame("snake", { seed: 1 });
  assert.equal(
    Object.keys(game.view(0)).join(" "),
    "width height step apples me rivals walls wraps tail stepLimit",
  );
  assert.equal("twists" in game.save().state, false);
  const saved = newGame("snake", { seed: 1, options: { stage: 24 } }).save();
  const { twists, portals } = saved.state;
  for (
    const damage of [
      { twists: undefined },
      { twists: { ...twists, poison: [{ x: 99, y: 0 }] } },
      { twists: { ...twists, exit: { ...twists.exit, isOpen: true } } },
      { portals: [portals[0], portals[0]] },
    ]
  ) assert.throws(() => loadGame({ ...saved, state: { ...saved.state, ...damage } }), Refusal);
});
