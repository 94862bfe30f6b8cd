import assert from "node:assert/strict";
import { auto, circler, TEN_STEPS } from "../support/bots.ts";
import { RUN_MAIN, scratch, until } from "../support/program.ts";

const SHORT = ["--move-ms", "400"];

const FAULTS: [string, string, string, number, RegExp][] = [
  ["loops at once", "while (true);", "timeout", 0, /longer than 400 ms/],
  ["loops after running ahead", "while (view.step === 37);", "timeout", 37, /400 ms/],
  ["never settles", "if (view.step === 3) return new Promise(() => {})", "timeout", 3, /400 ms/],
  ["rejects", "if (view.step === 3) return Promise.reject('no')", "error", 3, /threw "no"/],
  ["recurses for ever", "return this.move(view)", "error", 0, /call stack.* at bot\.js:\d/],
  ["exits", "if (view.step === 9) Deno.exit(7)", "exit", 9, /status 7/],
  ["answers upp", "if (view.step === 5) return 'upp'", "illegal", 5, /"upp"/],
  ["answers nothing", "if (view.step === 5) return", "illegal", 5, /expected "up"/],
  ["answers a BigInt", "return 1n", "illegal", 0, /1n/],
  [
    "eats heap",
    "if (view.step === 6) for (const all = [];;) all.push(new Array(1e6).fill(0.5))",
    "memory",
    6,
    /MB/,
  ],
  [
    "eats ArrayBuffers",
    "if (view.step === 6) for (const all = [];;) all.push(new Uint8Array(1e7).fill(1))",
    "memory",
    6,
    /512 MB/,
  ],
];

for (const [what, body, kind, step, message] of FAULTS) {
  Deno.test(`a bot that ${what} has a fault of kind ${kind} at that very step`, async () => {
    using folder = scratch({ "bot.js": circler(body) });
    const run = await auto(folder, "bot.js", ...(kind === "timeout" ? SHORT : []));
    const [{ end, steps, fault: { message: said, ...fault } }] = run.json();
    assert.deepEqual([run.code, end, steps, fault], [1, "fault", step, { seat: 0, kind, step }]);
    assert.match(said, message);
    assert.equal(run.err.trimEnd().split("\n").length, 2, run.err);
  });
}

Deno.test("an error names the file and line, the seed, the step and the command", async () => {
  using folder = scratch({
    "my bot.ts": circler("if (view.step as number === 4) throw new RangeError('oops')"),
  });
  const { code, err } = await auto(folder, "my bot.ts", "--seed", "12", "--set", "size=9x9");
  assert.equal(code, 1);
  assert.match(err, /step 4 of seed 12: RangeError: oops at my bot\.ts:3:\d+\n/);
  assert.match(err, /deno task auto --bot 'my bot\.ts' --set size=9x9 --move-ms 20000 --seed 12\n/);
});

Deno.test("an error in start is a fault at step 0, and one in end is only logged", async () => {
  using folder = scratch({
    "start.js": circler("", "start() { throw new Error('early') },"),
    "end.js": circler("", "end() { throw new Error('late') },"),
  });
  const [{ fault }] = (await auto(folder, "start.js")).json();
  assert.deepEqual([fault.kind, fault.step], ["error", 0]);
  const late = await auto(folder, "end.js", ...TEN_STEPS);
  assert.deepEqual([late.code, late.json()[0].end], [0, "limit"]);
  assert.match(late.err, /in end\(\): Error: late/);
});

for (const breaking of ["throw new Error('oops')", "Deno.exit(0)", "while (true);"]) {
  Deno.test(`the run goes on after ${breaking}`, async () => {
    using folder = scratch({ "bot.js": circler(`if (view.step === 2) ${breaking}`) });
    const run = await auto(folder, "bot.js", "--games", "2", ...SHORT);
    assert.equal(run.code, 1);
    assert.deepEqual(run.json().map(({ seed, fault }) => [seed, fault.step]), [[0, 2], [1, 2]]);
  });
}

Deno.test("a fault loses the duel, and two at once draw", async () => {
  using folder = scratch({ "bot.js": circler("throw 1") });
  const [lost] = (await auto(folder, "greedy", "--vs", "bot.js")).json();
  assert.deepEqual([lost.winner, lost.fault.seat], [0, 1]);
  const [drawn] = (await auto(folder, "bot.js", "--vs", "bot.js")).json();
  assert.deepEqual([drawn.winner, drawn.end], [null, "fault"]);
});

const UNLOADABLE: [string, string, RegExp][] = [
  [
    "a syntax error",
    "\nexport default { game: 'snake', move( };",
    /loaded: SyntaxError.*bot\.ts:2:\d+/,
  ],
  ["no default export", "export const game = 'snake';", /default export/],
  ["a throw at the top", "\nthrow new Error('oops');", /oops at bot\.ts:2/],
  ["a missing import", `import "./gone.ts";${circler()}`, /gone\.ts/],
  ["a package", `import "npm:valibot";${circler()}`, /no packages/],
  ["an unknown game", circler().replace("snake", "snek"), /did you mean "snake"/],
  ["a game unlike any", circler().replace("snake", "chess"), /"chess"; try snake, /],
];

for (const [what, source, message] of UNLOADABLE) {
  Deno.test(`a bot with ${what} cannot load, which ends the run`, async () => {
    using folder = scratch({ "bot.ts": source });
    const run = await auto(folder, "bot.ts", "--games", "3");
    assert.deepEqual([run.code, run.json().map(({ fault }) => fault.kind)], [1, ["load"]]);
    assert.match(run.err, /^botcade: bot\.ts cannot be loaded: .*\n$/);
    assert.match(run.err, message);
  });
}

Deno.test("a syntax error names its place once, whatever is in the path", async () => {
  const path = "à moi, #1 100%/zoé's bot.ts";
  using folder = scratch({ [path]: "\nexport default { move( };" });
  const { message } = (await auto(folder, path)).json()[0].fault;
  assert.equal(message.split(" at ").length, 2, message);
  assert.ok(message.includes(` at ${path}:2:`), message);
});

Deno.test({
  name: "a spinning bot does not outlive an arcade that is killed",
  ignore: Deno.build.os === "windows",
  async fn() {
    using folder = scratch({
      "bot.js": circler("console.log('pid', Deno.pid); while (true);"),
      // A killed arcade cannot remove its temporary folder, so it goes with this one.
      "temp/.keep": "",
    });
    await using arcade = new Deno.Command(Deno.execPath(), {
      args: [...RUN_MAIN, "auto", "--bot", "bot.js", "--move-ms", "600000"],
      cwd: folder.path,
      env: { BOTCADE_SAVES: folder.data, TMPDIR: `${folder.path}/temp` },
      stdin: "null",
      stdout: "null",
      stderr: "piped",
    }).spawn();
    let log = "";
    for await (const text of arcade.stderr.pipeThrough(new TextDecoderStream())) {
      if ((log += text).endsWith("\n")) break;
    }
    const pid = /pid (\d+)/.exec(log)![1];
    assert.ok(isRunning(pid));
    arcade.kill("SIGKILL");
    await until(() => !isRunning(pid), () => "the bot's process to end");
  },
});

/** An orphan that has ended may stay listed as a zombie. */
function isRunning(pid: string) {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", pid] }).outputSync();
  return /^\s*[^Z\s]/.test(new TextDecoder().decode(stdout));
}
