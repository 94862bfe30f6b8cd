import assert from "node:assert/strict";
import { join } from "node:path";
import { loadGame, loadReplay, newGame, playGame } from "botcade/engine";
import { GAMES } from "../../src/games/all.ts";
import { viaJson } from "../support/damage.ts";
import { bundledBot } from "../support/players.ts";
import { botcade, ROOT, scratch } from "../support/program.ts";

const firstLegal = (game) => game.scores.map((_, seat) => game.legalActions(seat)[0] ?? null);

function playOut(game) {
  while (game.outcome === null) game.step(firstLegal(game));
  return game.save();
}

for (const game of GAMES) {
  const { id } = game;
  const seats = Math.min(3, game.seatCounts.at(-1));

  Deno.test(`playGame plays the ${id} of auto, and loadReplay opens its recording`, async () => {
    using folder = scratch();
    const label = id === GAMES[0].id ? "random" : `${id}/random`;
    const { json, err } = await botcade(
      folder,
      ...["auto", "--json", "--seed", "11", "--move-ms", "20000", "--record", "replays"],
      ...["--bot", label, ...Array(seats - 1).fill(["--vs", label]).flat()],
    );
    const bot = { ...await bundledBot(game, "random"), name: label };
    const result = await playGame(Array(seats).fill(bot), { seed: 11 });
    const replay = `replays/${folder.list("replays")[0]}`;
    assert.deepEqual([{ ...result, replay }], json(), err);

    const text = folder.read(replay);
    const { at, firstStep, ...recorded } = loadReplay(JSON.parse(text));
    assert.deepEqual([firstStep, recorded], [0, result]);
    assert.deepEqual(at(result.steps).outcome.ranks, result.ranks);
    assert.deepEqual(at(0).save(), newGame(id, { seed: 11, seats }).save());
    assert.throws(() => at(result.steps + 1), /expected a step from 0 to/);
  });

  Deno.test(`a clone and a loaded save of ${id} play the same game, independently`, () => {
    const original = newGame(id, { seed: 3, seats });
    original.step(firstLegal(original));
    const [clone, loaded] = [original.clone(), loadGame(viaJson(original.save()))];
    const end = playOut(original);
    assert.deepEqual([clone.steps, loaded.steps], [1, 1]);
    assert.deepEqual([playOut(clone), playOut(loaded)], [end, end]);
  });

  Deno.test(`an illegal action in ${id} names its cause, and changes nothing`, () => {
    const game = newGame(id, { seed: 3, seats });
    const before = game.save();
    assert.throws(
      () => game.step(firstLegal(game).with(game.toAct.at(-1), "sideways")),
      /sideways/,
    );
    assert.deepEqual(game.save(), before);
  });
}

Deno.test("wrong arguments are refused by name", async () => {
  const cases = [
    [() => newGame("chess"), /no game called "chess"/],
    [() => newGame("cube", { seats: 2 }), /cube is played by 1, not by 2/],
    [() => newGame("snake", { size: "9x9" }), /size: is not one of seed, seats and options/],
    [() => newGame("snake", { options: { szie: "9x9" } }), /did you mean size/],
    [() => newGame("snake", { seed: -1 }), /seed: found -1/],
    [() => newGame("snake").view(1), /expected a seat from 0 to 0/],
    [() => newGame("snake").step("up"), /a list of actions/],
    [() => newGame("tictactoe").step([4, 4]), /is not to act now/],
  ];
  for (const [call, cause] of cases) assert.throws(call, cause);
  const bots = ["snake", "cube"].map((game) => ({ game, move() {} }));
  await assert.rejects(playGame(bots), /bot 0 plays snake, but bot 1 cube/);
});

Deno.test("a bot that throws in playGame loses by a fault, and Math.random is given back", async () => {
  const original = Math.random;
  const broken = { game: "snake", move: ({ missing }) => missing.field };
  const { winner, fault } = await playGame([broken, { game: "snake", move: () => "up" }]);
  assert.deepEqual([winner, fault.kind, Math.random], [1, "error", original]);
  assert.match(fault.message, /TypeError.*engine_test.ts:\d+/);
});

Deno.test("the code of docs/engine.md type-checks and runs, with no permissions", async () => {
  const page = Deno.readTextFileSync(join(ROOT, "docs/engine.md"));
  const [test, training] = [...page.matchAll(/```ts\n([^]*?)```/g)].map(([, code]) => code);
  using folder = scratch({ "bot_test.ts": test, "train.ts": training });
  const run = async (command, ...rest) => {
    const args = [command, "--check", "--no-prompt", "--config", join(ROOT, "deno.json"), ...rest];
    const options = { args, cwd: folder.path, env: { NO_COLOR: "1" } };
    const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), options).output();
    assert.ok(success, new TextDecoder().decode(stderr));
    return new TextDecoder().decode(stdout);
  };
  assert.match(await run("test", "bot_test.ts"), /2 passed/);
  const output = await run("run", "--seed", "1", "train.ts");
  const [before, after] = /before: (.*)\nafter: (.*), with/.exec(output).slice(1).map(Number);
  assert.ok(after > 2 * before, output);
});
