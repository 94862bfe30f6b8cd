/** Bots in other languages, as far as they can be tried without those languages. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { botAt } from "../../src/bots/folders.ts";
import { crashReason, firstCompilerError } from "../../src/bots/program/diagnosis.ts";
import { freezeProject } from "../../src/bots/project/freeze.ts";
import { parseManifest, recipeFor } from "../../src/bots/project/recipes.ts";
import { ROOT, scratch } from "../support/program.ts";

const freeze = (folder, name) => freezeProject(botAt(join(folder.path, name)));

Deno.test("a version 1 bot.json opens whole", async () => {
  const { entry, files } = await freeze({ path: ROOT }, "tests/fixtures/formats/bot-1");
  assert.deepEqual(recipeFor(entry, files), {
    format: "botcade-bot",
    version: 1,
    name: "Crab",
    game: "battlesnake",
    build: ["cargo", "build", "--release"],
    run: ["target/release/crab", "--quiet"],
    seats: [2, 4],
    params: { depth: 3, style: "bold", book: true },
    startMs: 20000,
  });
});

Deno.test("a mistake in bot.json is named", () => {
  for (
    const [text, message] of [
      [`{"rnu": "./bot"}`, /unknown key "rnu".*run/],
      [`{"run": " "}`, /run.*is empty/],
      [`{"run": 3}`, /run.*expected a command/],
      [`{"run": "./bot", "seats": 2}`, /seats/],
      [`{"run": "./bot", "version": 2}`, /newer/],
    ]
  ) assert.throws(() => parseManifest(text), message, text);
});

Deno.test("a project is known by its files' names and contents, and not by caches", async () => {
  using folder = scratch({ "a/bot.py": "1", "a/book.txt": "2" });
  const id = async () => (await freeze(folder, "a")).contentId;
  const first = await id();
  for (const name of ["__pycache__/x.pyc", ".git/HEAD", "target/CACHEDIR.TAG", "env/pyvenv.cfg"]) {
    folder.write(`a/${name}`, "3");
  }
  assert.equal(await id(), first);
  folder.write("a/book.txt", "4");
  const second = await id();
  Deno.renameSync(join(folder.path, "a/book.txt"), join(folder.path, "a/book2.txt"));
  assert.equal(new Set([first, second, await id()]).size, 3);
});

Deno.test({
  name: "a link out of a project's folder is refused",
  ignore: Deno.build.os === "windows",
  async fn() {
    using folder = scratch({ "a/bot.py": "", "rival.py": "" });
    Deno.symlinkSync("../rival.py", join(folder.path, "a/theirs.py"));
    await assert.rejects(freeze(folder, "a"), /theirs.py is a link that leads out of its folder/);
  },
});

Deno.test("a Java file may have any name, whatever its class is called", async () => {
  const source = "package hw.four;\npublic class Main {\n  static void main(String[] a) {}\n}";
  using folder = scratch({ "Zoë Li (2).java": `\ufeff${source}` });
  const { entry, files } = await freeze(folder, "Zoë Li (2).java");
  assert.equal(
    new TextDecoder("utf-8", { ignoreBOM: true }).decode(files.get(entry).bytes),
    source,
  );
  const { build, run } = recipeFor(entry, files);
  assert.deepEqual([build.at(-1), run.at(-1)], ["Main.java", "hw.four.Main"]);
});

Deno.test("the line that matters is picked out of a compiler's output or a crash", () => {
  assert.equal(
    firstCompilerError("   Compiling a\nerror[E0425]: no `x`\n --> src/main.rs:2:5\n  |"),
    "src/main.rs:2:5: error[E0425]: no `x`",
  );
  const traceback = [
    "Traceback (most recent call last):",
    `  File "bot.py", line 7, in move`,
    `  File "/usr/lib/python3.11/random.py", line 373, in choice`,
    "IndexError: empty",
  ];
  assert.equal(crashReason(traceback), "IndexError: empty at bot.py:7");
});
