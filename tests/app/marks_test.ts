/** Marks in AUTO PLAY and in the replay viewer, and the viewer's details. */

import assert from "node:assert/strict";
import { split } from "shlex";
import { resumeSeries } from "../../src/app/play/series.ts";
import { watchReplay } from "../../src/app/replay/viewer.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { gameById } from "../../src/games/all.ts";
import { TestArcade } from "../support/arcade.ts";
import { scripted } from "../support/players.ts";
import { scratch } from "../support/program.ts";
import { LOOKS } from "../support/screens.ts";

const MARKING_BOT = `
  import { freeCells, mark } from "botcade/tictactoe";
  export default {
    game: "tictactoe",
    move({ board }) {
      mark(8, { label: "secret", steps: 9 });
      return freeCells(board)[0];
    },
  };
`;

function playTicTacToe(folder, first) {
  const bot = `${folder.path}/marker.ts`;
  Deno.writeTextFileSync(bot, MARKING_BOT);
  const game = gameById("tictactoe");
  const seats = [first, "bot"].map((kind) => ({
    kind,
    name: kind,
    ...(kind === "bot" && { bot }),
  }));
  const state = game.start(game.options.initial, 1, [first, "bot"]).save();
  const saved = { game, settings: game.options.initial, seats, state, warnings: [] };
  return TestArcade.open(folder.data, (arcade) => resumeSeries(arcade, saved, () => {}));
}

Deno.test("AUTO PLAY shows a bot's marks, and M hides them", async () => {
  using folder = scratch();
  await using arcade = await playTicTacToe(folder, "bot");
  await arcade.skipTo(/secret.*M hide marks/);
  await arcade.press("m");
  assert.match(arcade.text, /^(?!.*secret).*M show marks/);
});

Deno.test("a person who plays against that bot sees none, in the game or in its replay", async () => {
  using folder = scratch();
  await using arcade = await playTicTacToe(folder, "person");
  const seen = [];
  for (let round = 0; !(await arcade.choose("REPLAY")); round++) {
    assert.ok(round < 2000, arcade.text);
    await arcade.press("m", `${1 + round % 9}`);
    await arcade.skip(500);
    seen.push(arcade.text);
  }
  for (const key of ["home", "right", "right", "right"]) {
    await arcade.press(key);
    seen.push(arcade.text);
  }
  assert.match(arcade.text, /3 of \d/);
  assert.doesNotMatch(seen.join(), /secret|M \w* ?marks/);
});

/** Two snakes that go straight on, and mark a cell with the step. */
async function duel(bots) {
  const game = gameById("snake");
  const player = scripted(({ me, step }, { seat, mark }) => {
    mark(step, { cells: { x: 30, y: 10 + 10 * seat }, label: `plan${step}` });
    return me.heading;
  });
  const seats = bots.map((bot, seat) => ({ kind: "bot", name: `BOT${seat}`, bot }));
  const started = startMatch({ game, settings: game.options.initial, seats }, 1, [player, player]);
  await started.match.run();
  return started.recording();
}

async function watch(folder, bots, path) {
  const recording = await duel(bots);
  return TestArcade.open(
    folder.data,
    (arcade) => watchReplay(arcade, recording, 5, path),
    LOOKS.plain,
  );
}

Deno.test("the viewer shows the marks, rulers and positions of the step on show", async () => {
  using folder = scratch();
  await using viewer = await watch(folder, ["a", "b"]);
  assert.match(viewer.text, /0 5 10 15 .* 75 .*plan5.*plan5/);
  assert.match(viewer.text, /A \(0,5\) down, length 3 B \(79,34\) up, length 3/);
  await viewer.press("left");
  assert.match(viewer.text, /plan4.*A \(0,4\)/);
  await viewer.press("m");
  assert.doesNotMatch(viewer.text, /plan/);
});

Deno.test("the viewer's command is for the step and seat on show, and a shell reads it back", async () => {
  using folder = scratch();
  const [bots, path] = [["mine?a=1&b=2", "exec:py 'my bot.py'"], "/it's $(here)/a b.json"];
  await using viewer = await watch(folder, bots, path);
  const copied = [];
  viewer.arcade.stage.copy = (text) => copied.push(text);
  await viewer.press("c", "right", "v", "c");
  assert.deepEqual(copied.map((command) => split(command).slice(2)), [
    ["bot", "ask", bots[0], path, "--step", "5", "--seat", "0"],
    ["bot", "ask", bots[1], path, "--step", "6", "--seat", "1"],
  ]);
  assert.ok(viewer.frame.rows().join("").includes(copied[1]));
  assert.match(viewer.text, /This starts a program/);
  await viewer.press("end");
  assert.match(viewer.text, /The game is over/);
});

Deno.test("the viewer's page of keys names each of them", async () => {
  using folder = scratch();
  await using viewer = await watch(folder, ["a", "b"]);
  await viewer.press("?");
  const keys = "Space Enter Left Right Down Up PgDn PgUp 0 9 Home End + - V I C M Tab ? Esc";
  const words = viewer.text.split(/,? /);
  assert.deepEqual(keys.split(" ").filter((key) => !words.includes(key)), []);
});
