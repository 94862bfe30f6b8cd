import assert from "node:assert/strict";
import * as fc from "fast-check";
import { loadGame, newGame } from "botcade/engine";
import { copyBoard, DIRECTIONS, safeMoves } from "botcade/snake";
import greedy from "../../../bots/greedy.ts";
import { mirrorFeed } from "../../../src/games/snake/mirror_feed.ts";
import createMirror from "../../../src/games/snake/bot/mirror.ts";
import { rules } from "../../support/snake.ts";
import { anySetup, playThrough } from "./random_games.ts";

const check = (numRuns, predicate) =>
  fc.assert(fc.property(anySetup, predicate), { seed: 1, numRuns });
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const key = ({ x, y }) => `${x},${y}`;

/** The cells that `heads` can reach, worked out apart from the game's own tables. */
function reachable({ width, height, wraps }, heads, blocked) {
  const closed = new Set(blocked.map(key));
  const reached = new Map(heads.map((head) => [key(head), head]));
  for (const { x, y } of reached.values()) {
    for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      const next = { x: (x + dx + width) % width, y: (y + dy + height) % height };
      const crosses = next.x !== x + dx || next.y !== y + dy;
      if ((wraps || !crosses) && !closed.has(key(next))) reached.set(key(next), next);
    }
  }
  for (const head of heads) reached.delete(key(head));
  return reached;
}

Deno.test("an apple is never in a wall, under a snake or out of reach", () => {
  check(80, (setup) => {
    let known = [];
    for (const { game } of playThrough(setup, greedy)) {
      const view = game.view(game.toAct[0]);
      const snakes = [view.me, ...view.rivals];
      const bodies = snakes.flatMap(({ body }) => body);
      const floor = reachable(view, [view.me.head], view.walls);
      assert.equal(floor.size + 1 + view.walls.length, view.width * view.height);
      const open = reachable(view, snakes.map(({ head }) => head), [...view.walls, ...bodies]);
      const apples = view.apples.map(key);
      const mustBeOpen = setup.options.apples === "reachable" &&
        [...open.keys()].some((cell) => !apples.includes(cell));
      assert.ok(apples.length > 0);
      for (const apple of apples) {
        assert.ok(floor.has(apple) && !bodies.map(key).includes(apple));
        if (mustBeOpen && !known.includes(apple)) assert.ok(open.has(apple));
      }
      known = apples;
    }
  });
});

Deno.test("seat order decides nothing", () => {
  const moveLists = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 8, maxLength: 8 });
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 8 });
  const property = fc.property(anySetup, moveLists, order, (setup, wild, order) => {
    const seats = order.filter((seat) => seat < setup.seats);
    const reorder = (list) => seats.map((seat) => list[seat]);
    const fates = (events) => events.map((event) => JSON.stringify(event)).sort();
    for (const { game, moves } of playThrough(setup, greedy)) {
      if (game.steps > 30) break;
      // Greedy alone would seldom crash.
      for (const turns of [moves, moves.map((move, seat) => move && wild[seat])]) {
        const saved = game.save();
        const state = { ...saved.state, snakes: reorder(saved.state.snakes) };
        const [plain, shuffled] = [game.clone(), loadGame({ ...saved, state })];
        const events = plain.step(turns);
        const others = shuffled.step(reorder(turns));
        assert.deepEqual(
          fates(others.map((event) => ({ ...event, seat: seats[event.seat] }))),
          fates(events),
        );
        assert.deepEqual(shuffled.save().state.snakes, reorder(plain.save().state.snakes));
        assert.deepEqual(
          shuffled.outcome?.ranks,
          plain.outcome ? reorder(plain.outcome.ranks) : undefined,
        );
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});

Deno.test("a saved game goes on alike", () => {
  check(60, (setup) => {
    let [original, copy] = [null, null];
    for (const { game, moves } of playThrough(setup, greedy)) {
      if (game.steps % 17 === 0) copy = loadGame(viaJson(game.save()));
      for (const seat of game.toAct) assert.deepEqual(copy.view(seat), game.view(seat));
      copy.step(moves);
      original = game;
    }
    assert.deepEqual(copy.save(), original.save());
    assert.deepEqual(loadGame(viaJson(copy.save())).outcome, original.outcome);
  });
});

Deno.test("a game of bots ends, even if they only stay alive", () => {
  const dawdler = { move: (view) => safeMoves(view).at(-1) ?? "up" };
  const ends = new Set();
  check(60, (setup) => {
    const { width, height } = newGame("snake", setup).view(0);
    let last;
    for (const { game } of playThrough(setup, dawdler)) {
      const meals = game.scores.reduce((sum, score) => sum + score);
      assert.ok(game.steps < (meals + 1) * 2 * width * height);
      last = game;
    }
    ends.add(last.outcome.end);
  });
  assert.ok(ends.has("stalled"));
});

Deno.test("safeMoves and copyBoard agree with the rules, on a view or on its JSON", () => {
  check(60, (setup) => {
    for (const { game, moves } of playThrough(setup, greedy)) {
      if (game.steps > 60) break;
      const [seat, ...others] = game.toAct;
      const view = game.steps % 2 === 0 ? game.view(seat) : viaJson(game.view(seat));
      for (const move of DIRECTIONS) {
        const [real, board] = [game.clone(), copyBoard(view)];
        const death = real.step(moves.with(seat, move))
          .find((event) => event.type === "died" && event.seat === seat);
        assert.equal(board.play(move, ...others.map((other) => moves[other])), !death);
        if (!death) assert.deepEqual(board.me.body, real.view(seat).me.body);
        const isSafe = safeMoves(view).includes(move);
        if (isSafe) assert.ok(!death || (death.cause === "rival" && others.length > 0));
        else if (others.length === 0 && !death) assert.notEqual(real.view(seat).me.heading, move);
      }
    }
  });
});

Deno.test("the sandbox's mirror shows what the game shows", () => {
  check(60, (setup) => {
    const mirror = createMirror();
    let since = null;
    for (const { game } of playThrough(setup, greedy)) {
      if (!game.toAct.includes(0) || game.steps > 100) break;
      const { settings, state } = game.save();
      const loaded = rules.load(state, rules.options.parse(settings));
      mirror.receive(viaJson(mirrorFeed.update(loaded, 0, since)));
      since = game.steps;
      assert.deepEqual(viaJson(mirror.view()), game.view(0));
    }
  });
});
