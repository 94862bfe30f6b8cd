import assert from "node:assert/strict";
import { TimeBudget } from "../../src/bots/time_budget.ts";
import { auto, circler, TEN_STEPS } from "../support/bots.ts";
import { RUN_MAIN, type Scratch, scratch, sleep } from "../support/program.ts";
import { mockServer } from "./mock_server.ts";

const ignore = Deno.build.os === "windows";
const MOVE_MS = 1500;

function startAuto(folder: Scratch, bot: string, ...flags: string[]) {
  return new Deno.Command(Deno.execPath(), {
    args: [
      ...RUN_MAIN,
      "auto",
      "--bot",
      bot,
      "--json",
      "--move-ms",
      `${MOVE_MS}`,
      ...TEN_STEPS,
      ...flags,
    ],
    cwd: folder.path,
    env: { BOTCADE_SAVES: folder.data },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Stops the processes for longer than a move may take. */
async function suspend(...pids: number[]) {
  for (const pid of pids) Deno.kill(pid, "SIGSTOP");
  await sleep(MOVE_MS + 500);
  for (const pid of pids) Deno.kill(pid, "SIGCONT");
}

Deno.test("a stop of the arcade and its bot in mid-move is no timeout", { ignore }, async () => {
  // The first move goes on until the bot has seen the stop.
  const think = `if (view.step === 0) {
    let last = Date.now();
    console.log("pid", Deno.pid);
    for (let time = last; time - last < ${MOVE_MS}; time = Date.now()) last = time;
  }`;
  using folder = scratch({ "bot.js": circler(think) });
  await using arcade = startAuto(folder, "bot.js");
  let log = "";
  for await (const text of arcade.stderr.pipeThrough(new TextDecoderStream())) {
    if ((log += text).endsWith("\n")) break;
  }
  await suspend(arcade.pid, Number(/pid (\d+)/.exec(log)![1]));
  const { end, fault } = await new Response(arcade.stdout).json();
  assert.deepEqual([end, fault], ["limit", undefined]);
});

Deno.test("a stop of the arcade and a server in mid-move is no miss", { ignore }, async () => {
  using folder = scratch();
  await using server = mockServer(async ({ turn }) => {
    if (turn === 0) await suspend(arcade.pid).then(() => sleep(50));
    return Response.json({ move: "up" });
  });
  const arcade = startAuto(folder, server.url, "--set", "ruleset=wrapped");
  const { end, missed } = JSON.parse(new TextDecoder().decode((await arcade.output()).stdout));
  assert.deepEqual([end, missed], ["limit", undefined]);
});

Deno.test("the bank pays only for the overrun, and quick moves add nothing to it", () => {
  const budget = new TimeBudget({ moveMs: 100, bankMs: 50 });
  const spent = [130, 1, 120, 100, 101].map((ms) => [budget.spend(ms), budget.bankMs]);
  assert.deepEqual(spent, [[true, 20], [true, 20], [true, 0], [true, 0], [false, 0]]);
});

const think = (ms: number) => `for (const end = Date.now() + ${ms}; Date.now() < end;);`;

Deno.test("each game has a full bank", async () => {
  using folder = scratch({ "bot.js": circler(`if (view.step === 1) ${think(900)}`) });
  const limits = ["--move-ms", "50", "--bank-ms", "1650"];
  const run = await auto(folder, "bot.js", "--games", "2", ...limits, ...TEN_STEPS);
  assert.deepEqual([run.code, run.json().map(({ end }) => end)], [0, ["limit", "limit"]]);
});

for (const [how, rival] of [["running ahead", []], ["step by step", ["--vs", "greedy"]]]) {
  Deno.test(`a bot that empties its bank ${how} times out`, async () => {
    using folder = scratch({ "bot.js": circler(think(400)) });
    const limits = ["--move-ms", "50", "--bank-ms", "500"];
    const run = await auto(folder, "bot.js", ...rival, ...limits, ...TEN_STEPS);
    const [{ fault }] = run.json();
    assert.equal(fault.kind, "timeout");
    assert.match(fault.message, /longer than 50 ms, and has used up its bank of 500 ms/);
    assert.match(run.err, /Repeat it with: .* --move-ms 50 --bank-ms 500 /);
  });
}

Deno.test("a server's late answers count until its bank is empty", async () => {
  using folder = scratch();
  await using server = mockServer(() => sleep(100).then(() => Response.json({ move: "up" })));
  const missed = async (bankMs: string) => {
    const limits = [
      "--move-ms",
      "20",
      "--bank-ms",
      bankMs,
      "--set",
      "steps=4",
      "--set",
      "ruleset=wrapped",
    ];
    return (await auto(folder, server.url, ...limits)).json()[0].missed?.[0] ?? 0;
  };
  assert.equal(await missed("60000"), 0);
  assert.ok(await missed("200") >= 2);
});
