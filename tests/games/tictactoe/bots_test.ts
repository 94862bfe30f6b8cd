import assert from "node:assert/strict";
import medium from "../../../bots/tictactoe/medium.ts";
import perfect from "../../../bots/tictactoe/perfect.ts";
import random from "../../../bots/tictactoe/random.ts";
import { tictactoe } from "../../support/games.ts";
import { auto } from "../../support/bots.ts";
import { scratch } from "../../support/program.ts";
import {
  after,
  boardOf,
  forcedWinner,
  legalMoves,
  mover,
  opening,
  positions,
} from "./positions.ts";

const { rules } = tictactoe;

/** Every move that `bot` can make here: a bot draws once, among at most nine cells. */
function choices(bot, state) {
  const original = Math.random;
  try {
    const moves = Array.from({ length: 9 }, (_, ninth) => {
      const draws = [(ninth + 0.5) / 9];
      Math.random = () => draws.pop() ?? assert.fail("a second draw would hide some choices");
      return bot.move(rules.view(state, mover(state)));
    });
    return [...new Set(moves)];
  } finally {
    Math.random = original;
  }
}

/** The winners of all the games that `bot` can play in `seat`. */
function winners(bot, seat, state) {
  const outcome = rules.outcome(state);
  if (outcome !== null) return [outcome.winner];
  const legal = legalMoves(state);
  return (mover(state) === seat ? choices(bot, state) : legal).flatMap((cell) => {
    assert.ok(legal.includes(cell));
    return winners(bot, seat, after(state, cell));
  });
}

Deno.test("perfect loses no line of the tree, from either seat, first or second", () => {
  for (const seat of [0, 1]) {
    for (const first of [0, 1]) {
      assert.deepEqual(new Set(winners(perfect, seat, opening(first))), new Set([seat, null]));
    }
  }
});

Deno.test("in any position perfect keeps its result, and sets the most traps in a tie", () => {
  for (const state of positions(0).filter((state) => rules.outcome(state) === null)) {
    const result = forcedWinner(state);
    const equals = legalMoves(state).filter((cell) => forcedWinner(after(state, cell)) === result);
    const traps = (cell) => {
      const next = after(state, cell);
      return legalMoves(next).filter((reply) => forcedWinner(after(next, reply)) === mover(state))
        .length;
    };
    for (const cell of choices(perfect, state)) {
      assert.ok(equals.includes(cell));
      if (result === null) assert.equal(traps(cell), Math.max(...equals.map(traps)));
    }
  }
  assert.deepEqual(choices(perfect, opening(0)), [0, 2, 6, 8]);
});

Deno.test("medium and perfect win at once, and otherwise block", () => {
  for (const bot of [medium, perfect]) {
    assert.deepEqual(choices(bot, { board: boardOf("xx. oo. ..."), first: 1 }), [5]);
    assert.deepEqual(choices(bot, { board: boardOf("xx. .o. ..."), first: 0 }), [2]);
  }
});

Deno.test("medium can be beaten, and random takes any free cell", () => {
  assert.ok(winners(medium, 1, { board: boardOf("x.. .o. ..x"), first: 0 }).includes(0));
  assert.deepEqual(choices(random, after(opening(0), 4)), [0, 1, 2, 3, 5, 6, 7, 8]);
});

Deno.test("in the sandbox, perfect ties with itself and a taken cell is illegal", async () => {
  using folder = scratch({ "stuck.ts": `export default { game: "tictactoe", move: () => 4 };` });
  const against = async (bot) =>
    (await auto(folder, bot, "--vs", "bots/tictactoe/perfect.ts")).json()[0];
  const tie = await against("bots/tictactoe/perfect.ts");
  assert.deepEqual([tie.end, tie.steps, tie.scores], ["full", 9, [0, 0]]);
  const broken = await against("./stuck.ts");
  assert.deepEqual([broken.winner, broken.fault.kind], [1, "illegal"]);
});
