import assert from "node:assert/strict";
import { loadGame, newGame, playGame } from "botcade/engine";
import { copyBoard, DIRECTIONS, fromPicture, safeMoves, shortestPath } from "botcade/snake";
import { dashCutsOff } from "../../../bots/_duelist/dash.ts";
import duelist from "../../../bots/duelist.ts";
import greedy from "../../../bots/greedy.ts";
import medium from "../../../bots/medium.ts";
import { gameById } from "../../../src/games/all.ts";
import { LOOKS } from "../../support/screens.ts";
import { snakeSettings } from "../../support/snake.ts";
import { game as snake, screenFor, started, textOf } from "./screens.ts";

const options = { brawl: "on" };
const plain = (value) => JSON.parse(JSON.stringify(value));
const range = (count) => [...new Array(count).keys()];

/** A snake that lies along row `y`, with its head at `x`. */
const lying = (x, y, heading, length) => ({ x, y, heading, length });

/** A brawl with these snakes, and one apple. */
function placed(snakes, { step = 1, apple = [12, 15], closesAt = 50 } = {}) {
  const saved = newGame("snake", { seats: snakes.length, options }).save();
  const { width, twists } = saved.state;
  Object.assign(saved.state, { step, apples: [apple[1] * width + apple[0]] });
  twists.brawl.closesAt = closesAt;
  saved.state.snakes = snakes.map(({ x, y, heading, length }) => ({
    body: range(length).map((back) => y * width + x + (heading === "right" ? -back : back)),
    heading,
    length,
  }));
  return loadGame(saved);
}

/** Yields a brawl of `greedy` before each step, with the moves that are about to be played. */
function* brawlOf(seats, seed) {
  const game = newGame("snake", { seats, seed, options });
  while (game.outcome === null) {
    const moves = range(seats).map((seat) =>
      game.toAct.includes(seat) ? greedy.move(game.view(seat)) : null
    );
    if ((game.steps + seed) % 13 === 0) moves[game.toAct[0]] = "dash";
    yield { game, moves };
    game.step(moves);
  }
}

Deno.test("a brawl is refused to a snake alone, and sets the other options aside", () => {
  assert.throws(() => newGame("snake", { options }), /a brawl needs 2 to 8 snakes/);
  const others = { level: "garden", edges: "wrap", poison: "on", dualSize: "9x9", stage: 2 };
  const viewWith = (options) => newGame("snake", { seed: 1, seats: 8, options }).view(0);
  assert.deepEqual(viewWith({ ...options, ...others }), viewWith(options));
});

Deno.test("every seat gets every start", () => {
  const rows = range(60).map((seed) =>
    newGame("snake", { seed, seats: 8, options }).view(0).me.head.y
  );
  assert.equal(new Set(rows).size, 8);
});

Deno.test("the longer snake survives a head-on, into one cell or face to face, and equals draw", () => {
  for (const gap of [1, 2]) {
    const winners = [3, 4, 5].map((length) => {
      const game = placed([lying(10, 5, "right", 4), lying(10 + gap, 5, "left", length)]);
      const deaths = game.step([null, null]).filter(({ type }) => type === "died");
      return [game.outcome.winner, deaths.length];
    });
    assert.deepEqual(winners, [[0, 1], [null, 2], [1, 1]]);
  }
});

Deno.test("of the snakes that die in one step, the longer ranks higher", () => {
  const game = placed([lying(0, 5, "left", 4), lying(0, 7, "left", 6)]);
  game.step([null, null]);
  assert.deepEqual(game.outcome.ranks, [1, 0]);
  assert.equal(screenFor(snake.restore(game.save())).summary().at(-1), "The longer snake wins.");
});

Deno.test("an apple adds 3, and every fifth step adds 1", () => {
  const game = placed([lying(5, 5, "right", 3), lying(5, 9, "right", 3)], {
    step: 3,
    apple: [6, 5],
  });
  game.step([null, null]);
  assert.deepEqual(game.scores, [3, 0]);
  game.step(["down", null]);
  assert.deepEqual(game.scores, [4, 1]);
});

Deno.test("a dead snake turns into apples", () => {
  const game = placed([lying(0, 5, "left", 9), lying(5, 9, "right", 3), lying(5, 2, "right", 3)]);
  game.step([null, null, null]);
  assert.deepEqual(game.view(1).apples.filter(({ y }) => y === 5).map(({ x }) => x), [0, 4, 8]);
});

Deno.test("a dash goes three cells and costs 2, unless the snake is too short", () => {
  const game = placed([lying(8, 5, "right", 5), lying(8, 9, "right", 4)]);
  game.step(["dash", "dash"]);
  const { me, rivals: [rival] } = game.view(0);
  assert.deepEqual([me.body.map(({ x }) => x), rival.head.x, rival.length], [[11, 10, 9], 9, 4]);
});

Deno.test("outside a brawl a dash is refused, and is a bot's fault", async () => {
  const alone = newGame("snake");
  assert.throws(() => alone.step(["dash"]), /"dash" is a move only in a brawl; expected "up"/);
  assert.equal(alone.steps, 0);
  const { fault } = await playGame([{ game: "snake", move: () => "dash" }]);
  assert.deepEqual([fault.kind, fault.step], ["illegal", 0]);
});

Deno.test("a view without its game lists and takes a dash only in a brawl", () => {
  const showing = (game) => gameById("snake").savedViews.stateShowing(game.view(0), 0);
  const brawl = showing(newGame("snake", { seats: 2, options: { brawl: "on" } }));
  assert.deepEqual([brawl.legalActions(0).at(-1), brawl.checkAction(0, "dash")], ["dash", "dash"]);
  const duel = showing(newGame("snake", { seats: 2 }));
  assert.ok(!duel.legalActions(0).includes("dash"));
  assert.throws(() => duel.checkAction(0, "dash"), /only in a brawl/);
});

Deno.test("a dash does not jump over a body", () => {
  const game = placed([lying(8, 5, "right", 5), lying(12, 5, "right", 3)]);
  game.step(["dash", null]);
  assert.deepEqual([game.outcome.winner, game.outcome.end], [1, "rival"]);
});

Deno.test("the walls close over floor and apples, and behind a snake that is still there", () => {
  const game = placed([lying(8, 0, "right", 4), lying(8, 9, "right", 3)], {
    closesAt: 2,
    apple: [0, 7],
  });
  game.step([null, null]);
  const topRow = () => game.view(0).walls.filter(({ y }) => y === 0).length;
  assert.deepEqual([topRow(), game.view(0).brawl], [26 - 4, { margin: 1, closesAt: 27 }]);
  assert.ok(game.view(0).apples.every(({ x }) => x > 0));
  assert.deepEqual(safeMoves(game.view(0)), ["down"]);
  game.step(["down", null]);
  assert.equal(topRow(), 26 - 3);
});

Deno.test("shortestPath leaves an apple in the closing ring for one that lasts", () => {
  const view = placed([lying(8, 1, "right", 3), lying(8, 9, "right", 3)], { closesAt: 9 }).view(0);
  assert.deepEqual(shortestPath(view, [{ x: 8, y: 0 }, { x: 8, y: 3 }]), ["down", "down"]);
});

Deno.test("a brawl goes on alike from any save, has an apple, and is foreseen by the helpers", () => {
  for (const seats of [2, 3, 8]) {
    for (const seed of range(3)) {
      let copy;
      for (const { game, moves } of brawlOf(seats, seed)) {
        if (copy !== undefined) assert.deepEqual(copy.save(), game.save());
        copy = loadGame(plain(game.save()));
        copy.step(moves);
        assert.deepEqual(loadGame(plain(copy.save())).outcome, copy.outcome);
        const [seat, ...rivals] = game.toAct;
        const board = copyBoard(game.view(seat));
        assert.ok(board.apples.length > 0 && game.steps < 275);
        if (!board.play(moves[seat], ...rivals.map((rival) => moves[rival]))) continue;
        const { me, walls } = copy.view(seat);
        assert.deepEqual(plain([board.me, board.walls]), plain([me, walls]));
      }
    }
  }
});

Deno.test("once no person is alive, a brawl ends within five seconds", () => {
  for (const seed of range(4)) {
    const state = snake.start(snakeSettings(options), seed, ["person", "bot", "bot", "bot"]);
    let lastAlive = 0;
    while (state.outcome === null) {
      if (state.mustAct(0)) lastAlive = state.steps + 1;
      const moveOf = (seat) => state.mustAct(seat) ? medium.move(state.view(seat)) : null;
      state.step([state.mustAct(0) ? DIRECTIONS[0] : null, ...[1, 2, 3].map(moveOf)]);
    }
    assert.ok(state.steps - lastAlive <= 50);
  }
});

Deno.test("in a brawl, each opponent wins most rounds against the one below", async () => {
  for (const pair of [[medium, greedy], [duelist, medium]]) {
    const results = await Promise.all(range(6).map((seed) => playGame(pair, { seed, options })));
    assert.ok(results.filter(({ winner }) => winner === 0).length >= 4);
  }
});

Deno.test("the duelist dashes across a rival's only way out, if its length pays for that", () => {
  const view = fromPicture(`
    # # # # # # # . . . . . . . .
    > > > > > > B . . . . . . . .
    # # # # # # # . . . . . . . .
    . . . . . . . A . . . . . . .
    . . . > > > > ^ . . . . . . *
  `);
  const brawl = { margin: 0, closesAt: 50 };
  assert.equal(dashCutsOff({ ...view, brawl }), true);
  const short = { ...view.me, length: 4, body: view.me.body.slice(0, 4) };
  assert.equal(dashCutsOff({ ...view, brawl, me: short }), false);
});

Deno.test("the screen warns of the closing ring, and fits eight snakes in 80x24", () => {
  const state = started(8, options);
  assert.deepEqual(screenFor(state).needs(LOOKS.plain), { width: 79, height: 23 });
  assert.doesNotMatch(textOf(screenFor(state)), /!/);
  const warned = snake.restore(
    placed([lying(8, 5, "right", 3), lying(8, 9, "right", 3)], { closesAt: 9 }).save(),
  );
  assert.match(textOf(screenFor(warned)), /!{40}/);
});

Deno.test("Enter and Space dash for the two people, if their snakes can pay", () => {
  const state = snake.restore(placed([lying(8, 5, "right", 4), lying(8, 9, "right", 5)]).save());
  const press = (key) => screenFor(state, { people: [0, 1] }).handle({ type: "key", key });
  assert.deepEqual([press("enter"), press(" ")], [null, { seat: 1, action: "dash" }]);
});

Deno.test("the places after a round give lengths, as the header does", () => {
  const game = placed([4, 7, 5].map((length, seat) => lying(20, 3 + 4 * seat, "right", length)));
  while (game.outcome === null) game.step(["right", "right", "right"]);
  const places = screenFor(snake.restore(game.save())).summary().slice(0, 3);
  assert.deepEqual(places.map((line) => line.split(" ").at(-1)), ["8", "6", "5"]);
});
