import assert from "node:assert/strict";
import { join } from "node:path";
import { build, stop } from "esbuild";
import config from "../deno.json" with { type: "json" };
import { V8_FLAGS } from "../src/release/assemble.ts";
import { ROOT } from "./support/program.ts";

const FOR_DEVELOPERS = /^npm:(@types|@lydell|@xterm|fast-check|playwright-core|string-width)/;

const readLock = (path) => JSON.parse(Deno.readTextFileSync(join(ROOT, path)));

Deno.test("the program's lock file, all of which a first run downloads, has only what it needs", () => {
  const needed = Object.values(config.scopes["./"]).filter((name) => !FOR_DEVELOPERS.test(name));
  assert.deepEqual(Object.keys(readLock("deno.lock").specifiers).sort(), needed.sort());
  // `deno task` itself would download these, and the packages of a default lock file.
  assert.deepEqual(Object.values(config.imports).filter((name) => name.startsWith("npm:")), []);
  assert.equal(config.lock, false);
});

Deno.test("the tests run on the packages that the program does", () => {
  const tested = readLock("tests/deno.lock").npm;
  for (const [name, { integrity }] of Object.entries(readLock("deno.lock").npm)) {
    assert.equal(tested[name]?.integrity, integrity, name);
  }
});

Deno.test("every task names a lock file, and all that run the program share V8's flags", () => {
  for (const [name, task] of Object.entries(config.tasks)) {
    assert.match(task, / --lock=(tests\/)?deno\.lock /, name);
    if (task.endsWith(` main.ts ${name}`)) assert.ok(task.includes(` ${V8_FLAGS} `), name);
  }
});

Deno.test("the first screen loads no parser, no way to run a bot, and no slow module of Node", async () => {
  const { metafile: { inputs } } = await build({
    ...{ entryPoints: ["main.ts"], absWorkingDir: ROOT, bundle: true, format: "esm" },
    ...{ packages: "external", metafile: true, write: false },
  }).finally(stop);
  const loaded = new Set(["main.ts", "src/cli/mod.ts", "src/cli/main_menu.ts"]);
  for (const file of loaded) {
    const imports = inputs[file]?.imports ?? [];
    for (const { path, kind } of imports) if (kind === "import-statement") loaded.add(path);
  }
  assert.ok(loaded.has("src/app/menus/title_screen.ts"));
  const slow = /commander|bots\/load|play\/series|battlesnake|^node:(?!path$|url$)/;
  assert.deepEqual([...loaded].filter((name) => slow.test(name)), []);
});
