/** Run by .ci/install_both_ways, with the paths of the installed commands as its arguments. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { scratch } from "../support/program.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";

/** A user who has never run Deno: nothing is cached, and the data folder is the platform's. */
function stranger(folder) {
  const home = join(folder.path, "home");
  return { HOME: home, DENO_DIR: join(home, "deno"), XDG_DATA_HOME: "", BOTCADE_SAVES: "" };
}

for (const command of Deno.args) {
  const way = command.split("/").at(-3);

  Deno.test(`installed ${way}, it runs bundled bots and a user's own`, async () => {
    using folder = scratch({
      "home/.local/share/botcade/config.json":
        `{ "snake": { "options": { "size": "8x8", }, }, } // small`,
      "mes jeux, été/.keep": "",
    });
    const run = async (...args) => {
      const options = { args, cwd: join(folder.path, "mes jeux, été"), env: stranger(folder) };
      const { code, stdout, stderr } = await new Deno.Command(command, options).output();
      assert.equal(code, 0, new TextDecoder().decode(stderr));
      return new TextDecoder().decode(stdout);
    };
    assert.match(await run("auto"), /champion.ts scored 61 .*full/);
    assert.match(await run("auto", "--bot", "battleships/density"), /scored 15 /);
    assert.match(await run("bot", "new", "貪吃蛇"), /botcade bot check/);
    assert.match(
      await run("bot", "check", "./bots/貪吃蛇.ts", "--games", "1"),
      /types: ok[^]*faults: 0/,
    );
    assert.match(await run("arena", "貪吃蛇", "greedy", "--solo", "--games", "2"), /95% INTERVAL/);
    assert.deepEqual(folder.list("home/.local/share/botcade/replays"), [
      "last-battleships.json",
      "last-snake.json",
    ]);
  });

  windowTest(`installed ${way}, it plays, saves, and gives the terminal back`, async () => {
    using folder = scratch();
    await using term = new Window(folder, [], { command: [command], env: stranger(folder) });
    await term.pick("SINGLE PLAY");
    await term.see("READY");
    term.type(KEYS.escape);
    await term.pick("SAVE");
    await term.see("Saved.");
    assert.equal(folder.list("home/.local/share/botcade/games/snake").length, 1);
    term.kill("SIGTERM");
    assert.deepEqual([await term.exited(), term.terminal.buffer.active.type], [143, "normal"]);
  });
}
