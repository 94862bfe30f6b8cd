import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { builtinModules } from "node:module";
import { join } from "node:path";
import { ALLOWED_BUILTINS, whyRefused } from "../../src/bots/sandbox/builtins.ts";
import { auto, circler, TEN_STEPS } from "../support/bots.ts";
import { botcade, ROOT, scratch } from "../support/program.ts";

const ALLOWED = builtinModules.filter((name) => whyRefused(name) === null);
const REFUSED = builtinModules.filter((name) => whyRefused(name) !== null);

Deno.test("every allowed module can be imported, and the guide lists them", async () => {
  using folder = scratch({
    "bot.js": `${ALLOWED.map((name) => `import "node:${name}";`).join("")}
      import process, { hrtime } from "node:process";
      import { createHash } from "node:crypto";
      const { posix } = process.getBuiltinModule("path");
      console.log(typeof hrtime.bigint(), createHash("md5").digest("hex"), posix.join("a", "b"));
      ${circler()}`,
  });
  const run = await auto(folder, "bot.js", ...TEN_STEPS);
  assert.equal(run.code, 0, run.err);
  assert.match(run.err, /bigint d41d8cd98f00b204e9800998ecf8427e a\/b/);
  const guide = Deno.readTextFileSync(join(ROOT, "docs", "bot_reference.md"));
  assert.deepEqual(ALLOWED_BUILTINS.filter((name) => !guide.includes(`\`${name}\``)), []);
});

const WAYS = {
  "a dynamic import": ["bot.js", "", "import(name)"],
  "the global process": ["bot.js", "", "process.getBuiltinModule(name)"],
  "node:process": ["bot.js", 'import { getBuiltinModule as get } from "node:process"', "get(name)"],
  "require in CommonJS": ["bot.cjs", "", "require(name)"],
};

for (const [way, [file, top, load]] of Object.entries(WAYS)) {
  Deno.test(`through ${way}, every other built-in module is refused by name`, async () => {
    assert.ok(["worker_threads", "module", "vm", "fs"].every((name) => REFUSED.includes(name)));
    const names = REFUSED.flatMap((name) => name.includes(":") ? name : [name, `node:${name}`]);
    const start = `async start() {
      let refused = 0;
      for (const name of ${JSON.stringify(names)}) {
        try { await ${load} } catch ({ message }) {
          if (message.includes(name + " is not a module that a bot may use")) refused++;
        }
      }
      console.log(refused);
    },`;
    const bot = circler("", start);
    const source = file.endsWith(".cjs") ? bot.replace("export default", "module.exports =") : bot;
    using folder = scratch({ [file]: `${top};${source}` });
    const run = await auto(folder, file, ...TEN_STEPS);
    assert.deepEqual([run.code, run.err], [0, `[bot, seed 0, step 0] ${names.length}\n`]);
  });
}

Deno.test("Deno's own import() gives a bot no built-in module and no file", async () => {
  const start = `async start() {
    for (const name of ["node:worker_threads", "node:vm", "node:process", import.meta.url]) {
      console.log(await Promise.resolve(\`import("\${name}")\`).then(eval).catch(() => "no"));
    }
  },`;
  using folder = scratch({ "bot.js": circler("", start) });
  const run = await auto(folder, "bot.js", ...TEN_STEPS);
  assert.deepEqual([run.code, run.err], [0, "[bot, seed 0, step 0] no\n".repeat(4)]);
});

const MISTAKES: [string, RegExp][] = [
  [
    'import { Worker } from "node:worker_threads"; Worker',
    /at bot\.ts:1: node:worker_threads is not a module that a bot may use/,
  ],
  ['import "./loader.ts"', /at loader\.ts:2: node:module is not a module/],
  ['import { readFileSync } from "fs"; readFileSync', /node:fs is not .* with \{ type: "json" \}/],
  ['import "./helper"', /"\.\/helper" at bot\.ts:1: .* write "\.\/helper\.ts"/],
  ['import "./helper.js"', /write "\.\/helper\.ts"/],
  ['import "helper"', /write "\.\/helper\.ts"/],
  ['import "./lib"', /write "\.\/lib\/index\.js"/],
  ['import weights from "./weights"; weights', /write "\.\/weights\.json" with \{ type: "json" \}/],
  ['import all from "./weights.json"; all', /end the import in `with \{ type: "json" \}`/],
  ['import "lodash"', /"lodash" at bot\.ts:1: a bot has no packages/],
  ['import "botcade/snek"', /did you mean "botcade\/snake"/],
  ["module.exports = {}", /at bot\.ts:1:\d+; .*export default/],
  ['await import(["./helper", "ts"].join("."))', /by a computed name/],
  ['Deno.readTextFileSync("weights.json")', /at bot\.ts:1:\d+; import the file instead/],
  ['await fetch(new URL("weights.json", import.meta.url))', /import the file instead/],
];

for (const [line, advice] of MISTAKES) {
  Deno.test(`a bot with \`${line}\` is told what to write`, async () => {
    using folder = scratch({
      "bot.ts": `${line};\n${circler()}`,
      "loader.ts": '\nexport { createRequire } from "node:module";',
      "helper.ts": "",
      "lib/index.js": "",
      "weights.json": "[]",
    });
    const run = await auto(folder, "bot.ts");
    assert.deepEqual([run.code, run.json()[0].fault.kind], [1, "load"]);
    assert.match(run.err, advice);
  });
}

Deno.test("a file in a language with no recipe is pointed to bot.json", async () => {
  using folder = scratch({ "bot.rb": "puts 'up'" });
  const run = await auto(folder, "bot.rb");
  assert.deepEqual([run.code, run.json()[0].fault.kind], [1, "load"]);
  assert.match(run.err, /put it in a folder with a bot.json/);
});

/** `(module (func (export "seven") (result i32) i32.const 7))` */
const WASM = new TextEncoder().encode(
  "\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7f\x03\x02\x01\0" +
    "\x07\x09\x01\x05seven\0\0\x0a\x06\x01\x04\0\x41\x07\x0b",
);

Deno.test("JSON, text and Wasm can be imported, and a caught import is no fault", async () => {
  using folder = scratch({
    "weights.json": "[5]",
    "book.txt": "six",
    "search.wasm": WASM,
    "bot.js": `
      import weights from "./weights.json" with { type: "json" };
      import book from "./book.txt" with { type: "text" };
      import { seven } from "./search.wasm";
      console.log(weights[0], book, seven(), await import("node:fs").catch(() => "none"));
      ${circler()}`,
  });
  const run = await auto(folder, "bot.js", ...TEN_STEPS);
  assert.deepEqual([run.code, run.err], [0, "[bot, seed 0, step 0] 5 six 7 none\n"]);
});

/** `(module (import "bot" "tell" (func $tell)) (start $tell))` */
const WASM_WITH_IMPORT = new TextEncoder().encode(
  "\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x02\x0c\x01\x03bot\x04tell\0\0\x08\x01\0",
);

Deno.test("a module imports bytes, and gives WebAssembly imports of its own", async () => {
  using folder = scratch({
    "weights.bin": new Uint8Array([0, 255, 128]),
    "search.wasm": WASM_WITH_IMPORT,
    "bot.ts": `
      import type { SnakeBot } from "botcade/snake";
      import weights from "./weights.bin" with { type: "bytes" };
      import search from "./search.wasm" with { type: "bytes" };
      await WebAssembly.instantiate(search, { bot: { tell: () => console.log(weights.join()) } });
      export default { game: "snake", move: () => "up" } satisfies SnakeBot;`,
  });
  const run = await auto(folder, "bot.ts");
  assert.deepEqual([run.code, run.err], [0, "[bot, seed 0, step 0] 0,255,128\n"]);
  const check = await botcade(folder, "bot", "check", "bot.ts", "--games", "1");
  assert.equal(check.code, 0, check.out + check.err);
});

Deno.test("bundled bots load when the program's path crosses a symbolic link", async () => {
  using folder = scratch();
  for (const name of ["main.ts", "deno.json", "deno.lock", "src", "bots"]) {
    cpSync(join(ROOT, name), join(folder.path, "real", "program", name), { recursive: true });
  }
  Deno.symlinkSync(join(folder.path, "real"), join(folder.path, "link"), { type: "dir" });
  const main = join(folder.path, "link", "program", "main.ts");
  const { code, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-qA", main, "auto", "--bot", "greedy", "--move-ms", "20000", ...TEN_STEPS],
    cwd: folder.path,
    env: { BOTCADE_SAVES: folder.data },
  }).output();
  assert.deepEqual([code, new TextDecoder().decode(stderr)], [0, ""]);
});
