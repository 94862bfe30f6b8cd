/** Run by .ci/install_both_ways, with the paths of the tarball and of the installed commands. */

import assert from "node:assert/strict";
import { join } from "node:path";
import ssh2 from "ssh2";
import { GAMES } from "../../src/games/all.ts";
import { ROOT, scratch } from "../support/program.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";

/** A user who has never run Deno: nothing is cached, and the data folder is the platform's. */
function stranger(folder) {
  const home = join(folder.path, "home");
  return { HOME: home, DENO_DIR: join(home, "deno"), XDG_DATA_HOME: "", BOTCADE_SAVES: "" };
}

const [tarball, ...commands] = Deno.args;

async function outputOf(command, args, options) {
  const { code, stdout, stderr } = await new Deno.Command(command, { args, ...options }).output();
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  assert.equal(code, 0, out + err);
  return out;
}

const USE_LIBRARY = `
  import { readFileSync } from "node:fs";
  import { lastScores, playByEngine, playByHand } from "./main.js";
  const games = [playByHand(), await playByEngine()];
  console.log(JSON.stringify({
    games: games.map(({ steps, scores }) => ({ steps, scores })),
    replayed: process.argv.slice(1).map((path) => lastScores(readFileSync(path, "utf8"))),
  }));`;

Deno.test("under Node, the tarball's library type-checks and plays", async () => {
  const fixtures = join(ROOT, "tests", "fixtures");
  using folder = scratch({
    "package.json": '{"type":"module"}',
    "main.ts": Deno.readFileSync(join(fixtures, "consumer", "main.ts")),
    "games.ts": GAMES.map(({ id }) => `export * as ${id} from "botcade/${id}";\n`).join(""),
  });
  const run = (command, ...args) => outputOf(command, args, { cwd: folder.path });
  await run("npm", "install", tarball, "typescript@5.9.3");
  await run("npx", "tsc", ..."--strict --module nodenext --lib es2022 main.ts games.ts".split(" "));
  await run("node", "games.js");

  const replays = [...Deno.readDirSync(join(fixtures, "formats", "replay-1"))]
    .map(({ name }) => join(fixtures, "formats", "replay-1", name));
  const found = JSON.parse(await run("node", "--input-type=module", "-e", USE_LIBRARY, ...replays));
  const { steps, scores } = (await import("../fixtures/consumer/main.ts")).playByHand();
  assert.deepEqual(found, {
    games: [{ steps, scores }, { steps, scores }],
    replayed: replays.map((path) => JSON.parse(Deno.readTextFileSync(path)).result.scores),
  });
});

for (const command of commands) {
  const way = command.split("/").at(-3);

  Deno.test(`installed ${way}, it runs bundled bots and a user's own`, async () => {
    using folder = scratch({
      "home/.local/share/botcade/config.json":
        `{ "snake": { "options": { "size": "8x8", }, }, } // small`,
      "mes jeux, été/.keep": "",
    });
    const cwd = join(folder.path, "mes jeux, été");
    const run = (...args) => outputOf(command, args, { cwd, env: stranger(folder) });
    assert.match(await run("auto"), /champion.ts scored 61 .*full/);
    assert.match(await run("auto", "--bot", "battleships/density"), /scored 15 /);
    assert.match(await run("bot", "new", "貪吃蛇"), /botcade bot check/);
    assert.match(
      await run("bot", "check", "./bots/貪吃蛇.ts", "--games", "1"),
      /types: ok[^]*faults: 0/,
    );
    assert.match(await run("arena", "貪吃蛇", "greedy", "--solo", "--games", "2"), /95% INTERVAL/);
    const duel = ["auto", "--bot", "貪吃蛇", "--vs", "random", "--seed", "1", "--set", "steps=50"];
    assert.equal(await run(...duel, "--trusted"), await run(...duel));
    assert.deepEqual(folder.list("home/.local/share/botcade/replays"), [
      "last-battleships.json",
      "last-snake.json",
    ]);
  });

  Deno.test(`installed ${way}, bot new leaves a project with types and a test`, async () => {
    using folder = scratch({ "mes jeux, été/.keep": "" });
    const options = { cwd: join(folder.path, "mes jeux, été"), env: stranger(folder) };
    const deno = (...args) => outputOf(Deno.execPath(), args, options);
    for (const { id } of GAMES) {
      await outputOf(command, ["bot", "new", "mine", "--game", id], options);
    }
    await deno("check");
    assert.match(await deno("test"), new RegExp(`\\b${GAMES.length} passed`));
    folder.write(
      "mes jeux, été/wrong.ts",
      `import { newGame } from "botcade/engine";\nnewGame("snake").view(0).me.haed;`,
    );
    await assert.rejects(deno("check"), /'haed' does not exist on type 'Snake'/);
  });

  Deno.test(`installed ${way}, bot check passes the manual's bot for a user's game`, async () => {
    const page = Deno.readTextFileSync(join(ROOT, "docs", "new_game.md"));
    const files = [...page.matchAll(/```ts\n\/\/ (\S+)\n([^]*?)```/g)];
    using folder = scratch(Object.fromEntries(files.map(([, name, code]) => [name, code])));
    const args = ["bot", "check", "careful", "--game", "./nim.ts", "--games", "1"];
    const options = { cwd: folder.path, env: stranger(folder) };
    assert.match(await outputOf(command, args, options), /^types: ok/);
  });

  Deno.test(`installed ${way}, it writes a Python starter, a site and a page`, async () => {
    using folder = scratch();
    const run = (...args) => outputOf(command, args, { cwd: folder.path, env: stranger(folder) });
    const game = ["--game", "battlesnake"];
    await run("bot", "new", "py", "--language", "python", ...game);
    const [starter] = folder.list("bots/battlesnake");
    assert.match(folder.read(`bots/battlesnake/${starter}`), /^def /m);
    const bots = ["random", "greedy"];
    await run("arena", ...bots, ...game, "--games", "2", "--set", "steps=20", "--report", "site");
    assert.match(folder.read("site/index.html"), /BATTLESNAKE[^]*greedy[^]*Cross-table/);
    await run(
      "replay",
      join("site", "replays", folder.list("site/replays")[0]),
      "--html",
      "1.html",
    );
    assert.ok(folder.read("1.html").includes(folder.read("site/pages/player.js")));
  });

  windowTest(`installed ${way}, it plays, saves, and gives the terminal back`, async () => {
    using folder = scratch();
    await using term = new Window(folder, [], { command: [command], env: stranger(folder) });
    await term.pick("SINGLE PLAY");
    await term.see("Any key start");
    term.type(KEYS.escape);
    await term.pick("SAVE");
    await term.see("Saved.");
    assert.equal(folder.list("home/.local/share/botcade/games/snake").length, 1);
    term.kill("SIGTERM");
    assert.deepEqual([await term.exited(), term.terminal.buffer.active.type], [143, "normal"]);
  });

  windowTest(`installed ${way}, it serves a guest over SSH`, async () => {
    using folder = scratch();
    const args = ["serve", "--port", "0", "--open"];
    await using term = new Window(folder, args, { command: [command], env: stranger(folder) });
    await term.see("Ctrl-C closes it.");
    const port = Number(/-p (\d+)/.exec(term.text)[1]);
    const client = new ssh2.Client().connect({
      host: "127.0.0.1",
      port,
      username: "ANN",
      password: "any",
    });
    let shown = "";
    client.on(
      "ready",
      () => client.shell((_, screen) => screen.on("data", (data) => shown += data)),
    );
    await term.until(() => shown.includes("OPEN A TABLE"));
    client.end();
    await term.see("ANN has gone");
  });

  if (way === "by deno") continue;
  windowTest(`installed ${way}, it ends when its launcher is killed`, async () => {
    using folder = scratch();
    const shell = ["sh", "-c", '"$0" </dev/tty & read -r _ <"$1"; kill -9 $!; sleep 60'];
    await outputOf("mkfifo", ["go"], { cwd: folder.path });
    await using term = new Window(folder, [command, "go"], {
      command: shell,
      env: stranger(folder),
    });
    await term.see("SINGLE PLAY");
    folder.write("go", "\n");
    await term.until(() => term.terminal.buffer.active.type === "normal");
  });
}
