import assert from "node:assert/strict";
import { join } from "node:path";
import { runMainMenu } from "../../src/app/menus/main_menu.ts";
import { playSeries } from "../../src/app/play/series.ts";
import type { Game } from "../../src/games/game.ts";
import { gameById } from "../../src/games/all.ts";
import { addScore, readScores } from "../../src/store/rankings.ts";
import { TestArcade } from "../support/arcade.ts";
import { ROOT, scratch } from "../support/program.ts";
import { scoreOf } from "../support/saved.ts";

const battleships = gameById("battleships");
const cube = gameById("cube");
const snake = gameById("snake");
const tictactoe = gameById("tictactoe");

/** Permissions would not stop root, but a file in the folder's place stops anyone. */
const BLOCKED = { data: "" };
const CAUSE = /a file stands where a folder should be/;
const ON_LINUX = { ignore: Deno.build.os !== "linux" };

function play(dataFolder: string, game: Game, ...kinds: ("person" | "window")[]) {
  const seats = kinds.map((kind, seat) => ({
    kind: "person",
    name: ["ANN", "BOB"][seat],
    isRemote: kind === "window",
  }));
  return TestArcade.open(dataFolder, async (arcade) => {
    await playSeries(arcade, { game, seats, settings: game.options.initial }, () => {});
    await runMainMenu(arcade, game);
  });
}

Deno.test("SAVE says why it failed, and works once the cause is gone", async () => {
  using folder = scratch(BLOCKED);
  await using cabinet = await play(folder.data, snake, "person");
  await cabinet.press("escape");
  await cabinet.choose("SAVE");
  assert.match(cabinet.text, /Not saved/);
  assert.match(cabinet.text, CAUSE);
  Deno.removeSync(folder.data);
  await cabinet.choose("SAVE");
  assert.equal(folder.list("data/games/snake").length, 1);
});

Deno.test("a failed autosave shows its cause however long the path, and play goes on", async () => {
  using folder = scratch(BLOCKED);
  const deep = join(folder.data, "long-".repeat(20));
  await using cabinet = await play(deep, battleships, "person", "person");
  await cabinet.press("enter", "enter");
  assert.match(cabinet.text, /Not saved: a file stands where a folder should be/);
  await cabinet.press("escape");
  await cabinet.choose("EXPORT");
  assert.match(cabinet.text, /Not written: a file stands where a folder should be/);
  await cabinet.choose("RESUME");
  await cabinet.press("enter");
  assert.match(cabinet.text, /BOB, it is your turn/);
});

Deno.test("a score and a replay that cannot be kept are reported, each once", async () => {
  using folder = scratch(BLOCKED);
  await using cabinet = await play(folder.data, cube, "person");
  for (const next of ["RESTART", "MENU"]) {
    await cabinet.skipTo(/NAME/);
    await cabinet.press("enter");
    assert.match(cabinet.text, /The score is not ranked/);
    assert.match(cabinet.text, CAUSE);
    assert.ok(await cabinet.choose(next));
  }
  assert.equal(cabinet.text.match(/The replay is not kept/g)?.length, 1);
  await cabinet.press("enter");
  assert.ok(cabinet.atMainMenu);
});

Deno.test("a choice that cannot be written holds until the player leaves", async () => {
  using folder = scratch(BLOCKED);
  await using cabinet = await TestArcade.open(folder.data, (arcade) => runMainMenu(arcade, snake));
  await cabinet.press("s", "3");
  await cabinet.skipTo(/Your choices hold only until you leave/);
  assert.match(cabinet.text, CAUSE);
  await cabinet.press("enter", "right");
  assert.match(cabinet.text, /SPEED ◄ 5 ►/);
});

Deno.test("TWO WINDOWS names the folder that it cannot write, and can try again", async () => {
  using folder = scratch(BLOCKED);
  await using cabinet = await play(folder.data, tictactoe, "person", "window");
  assert.match(cabinet.text, CAUSE);
  assert.match(cabinet.text, /botcade-test-/);
  Deno.removeSync(folder.data);
  await cabinet.choose("TRY AGAIN");
  assert.match(cabinet.text, /WAITING FOR BOB/);
});

Deno.test("a full disk is named, and costs no score", ON_LINUX, async () => {
  using folder = scratch();
  await addScore(folder.data, snake, scoreOf("ANN", 1));
  Deno.symlinkSync("/dev/full", join(folder.data, "rankings", ".snake.json.draft"));
  await assert.rejects(
    addScore(folder.data, snake, scoreOf("BOB", 2)),
    /snake\.json: the disk is full/,
  );
  assert.deepEqual(readScores(folder.data, snake), [scoreOf("ANN", 1)]);
});

// The limit is set once the program is loaded, since Deno's own caches would meet it first.
const UNDER_A_LIMIT = `
  import { SaveSlot } from "./src/store/saves.ts";
  import { savedSnake } from "./tests/support/saved.ts";
  new Deno.Command("prlimit", { args: ["--fsize=100", "--pid=" + Deno.pid] }).outputSync();
  await new SaveSlot(Deno.args[0], savedSnake().game, null).write(savedSnake())
    .catch((error) => console.log(error.message));
`;

Deno.test("a limit on file size is reported, and kills nothing", ON_LINUX, async () => {
  using folder = scratch();
  const args = ["eval", UNDER_A_LIMIT, folder.data];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output();
  assert.match(new TextDecoder().decode(stdout), /File too large/);
  assert.deepEqual(folder.list("data/games/snake"), []);
});
