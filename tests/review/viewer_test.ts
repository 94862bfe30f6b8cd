import assert from "node:assert/strict";
import { join } from "node:path";
import { BotQuota } from "../../src/app/play/bot_quota.ts";
import { playSeries } from "../../src/app/play/series.ts";
import { showPastGames } from "../../src/app/replay/past_games.ts";
import { reviewReplay } from "../../src/app/replay/viewer.ts";
import { Random } from "../../src/core/random.ts";
import { gameById } from "../../src/games/all.ts";
import { exists } from "../../src/platform/files.ts";
import { keepPastGame, listPastGames } from "../../src/store/past_games.ts";
import { readReplay } from "../../src/store/replays.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch, until } from "../support/program.ts";
import { LOOKS } from "../support/screens.ts";
import { lostTicTacToe, record, test } from "./support.ts";

const SENTENCE = /Cell 2 turned a tie into a loss; cell 5 would have kept the tie/;
const screenOf = (cabinet) => cabinet.frame.rows().join("\n");
const shows = (cabinet, pattern) =>
  until(() => pattern.test(screenOf(cabinet)), () => `${pattern} on\n${screenOf(cabinet)}`);

test("a review opens at once, and moves to the worst moment in any window and look", async () => {
  using folder = scratch();
  for (const look of Object.values(LOOKS)) {
    await using cabinet = await TestArcade.open(
      folder.data,
      (arcade) => reviewReplay(arcade, lostTicTacToe()),
      look,
    );
    assert.match(screenOf(cabinet), /Reviewing. 0%[^]*7 of 7/);
    await shows(cabinet, SENTENCE);
    for (const [width, height] of [[80, 24], [80, 27], [120, 40]]) {
      await cabinet.resize(width, height);
      const screen = screenOf(cabinet);
      for (const wanted of [SENTENCE, /better/, /played/, /1 of 7/]) assert.match(screen, wanted);
      assert.doesNotMatch(screen, /try again/);
    }
  }
});

test("keys leave a moment, and N, a click and another seat's review work", async () => {
  using folder = scratch();
  await using cabinet = await TestArcade.open(
    folder.data,
    (arcade) => reviewReplay(arcade, lostTicTacToe()),
  );
  await shows(cabinet, SENTENCE);
  await cabinet.press("right");
  await shows(cabinet, /found 1 moment/);
  assert.doesNotMatch(screenOf(cabinet), /better/);
  await cabinet.press("n");
  assert.match(screenOf(cabinet), SENTENCE);
  await cabinet.press("end");
  const { x, y } = cabinet.frame.hotspots.find(({ target }) => target[0] === "moment").area;
  await cabinet.send({ type: "mouse", x, y });
  assert.match(screenOf(cabinet), SENTENCE);
  await cabinet.press("v");
  await shows(cabinet, /Nothing was thrown away/);
  await cabinet.press("r");
  assert.match(screenOf(cabinet), /R review/);
});

test("GAME OVER has REVIEW, and a game that is tried again is not ranked or kept", async () => {
  using folder = scratch();
  const game = gameById("snake");
  const setup = { game, settings: game.options.initial, seats: [{ kind: "person", name: "ANN" }] };
  await using cabinet = await TestArcade.open(
    folder.data,
    (arcade) => playSeries(arcade, setup, () => {}),
  );
  await cabinet.press("up");
  await cabinet.skipTo(/REVIEW/);
  await cabinet.choose("REVIEW");
  await shows(cabinet, /hit the wall; \w+ had a way out[^]*T try again/);
  const kept = () => [folder.list("data"), folder.read("data/replays/last-snake.json")];
  const before = kept();
  await cabinet.press("t");
  assert.match(screenOf(cabinet), /Practice/);
  await cabinet.skipTo(/TRY AGAIN/);
  await cabinet.choose("BACK");
  assert.match(screenOf(cabinet), /hit the wall/);
  assert.deepEqual([kept(), listPastGames(folder.data, game).length], [before, 1]);
});

test("a game of turns is tried again from the mistake itself, and a win is no record", async () => {
  using folder = scratch();
  // The rival wins on 2 here, unless the player wins first on 5.
  const cells = [0, 3, 1, 4, 8, 6, 2];
  const state = { board: Array(9).fill(null), first: 1 };
  const recording = record(
    "tictactoe",
    ["person", "person"],
    (_view, _seat, { steps }) => cells[steps],
    { state },
  );
  await using cabinet = await TestArcade.open(
    folder.data,
    (arcade) => reviewReplay(arcade, recording),
  );
  await shows(cabinet, /Cell 7 turned a win into a loss; cell 6 would/);
  await cabinet.press("t", "6");
  await cabinet.skipTo(/YOU WIN.*TRY AGAIN/);
  assert.deepEqual(
    ["records.json", "replays"].filter((name) => exists(join(folder.data, name))),
    [],
  );
});

test("each game of two can be tried again, with a bot in place of the other person", async () => {
  using folder = scratch();
  const random = Random.fromSeed(2);
  const games = {
    battleships: {},
    battlefield: { levels: "1" },
    battlesnake: {},
    snake: { brawl: "on" },
  };
  for (const [id, settings] of Object.entries(games)) {
    const choose = (_view, seat, state) => random.pick(state.legalActions(seat));
    const recording = record(id, ["person", "person"], choose, { settings });
    await using cabinet = await TestArcade.open(
      folder.data,
      (arcade) => reviewReplay(arcade, recording),
    );
    await shows(cabinet, /T try again/);
    await cabinet.press("t");
    assert.match(screenOf(cabinet), /Practice/, id);
  }
});

test("a guest's review takes a place in the quota while it works, and says when there is none", async () => {
  using folder = scratch();
  const quota = new BotQuota(1);
  const free = quota.reservePlaces(1);
  await using cabinet = await TestArcade.open(folder.data, (arcade) => {
    arcade.launch.quota = quota;
    return reviewReplay(arcade, lostTicTacToe());
  });
  await shows(cabinet, /No review: this server runs up to 1 bots/);
  free();
  await cabinet.press("v");
  await shows(cabinet, /Nothing was thrown away/);
  quota.reservePlaces(1);
});

test("the last 20 games of a kind are kept, beside the user's own files, and open from a list", async () => {
  using folder = scratch({ "data/replays/tictactoe/favourite.json": "mine" });
  const recording = lostTicTacToe(["person", "bot"]);
  for (let seed = 1; seed <= 23; seed++) await keepPastGame(folder.data, { ...recording, seed });
  const paths = listPastGames(folder.data, recording.game);
  assert.deepEqual([paths.length, readReplay(paths[0]).seed, readReplay(paths[19]).seed], [
    20,
    23,
    4,
  ]);
  assert.equal(folder.read("data/replays/tictactoe/favourite.json"), "mine");
  Deno.writeTextFileSync(paths[1], "{");
  await using cabinet = await TestArcade.open(
    folder.data,
    (arcade) => showPastGames(arcade, recording.game, () => {}),
  );
  assert.match(cabinet.text, /lost 7 steps ann vs bob 2 22\.json cannot be opened/);
  await cabinet.press("2");
  assert.match(cabinet.text, /cut off/);
  await cabinet.press("enter", "1");
  await shows(cabinet, SENTENCE);
});
