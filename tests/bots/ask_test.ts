import assert from "node:assert/strict";
import { SourceMap } from "node:module";
import { join } from "node:path";
import { askAlongReplay } from "../../src/bots/ask.ts";
import { findBot } from "../../src/bots/catalog.ts";
import { loadBot } from "../../src/bots/load.ts";
import { chooseSeat, stateAt } from "../../src/cli/replay_step.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { circler } from "../support/bots.ts";
import { scratch } from "../support/program.ts";

const WITH_MEMORY = {
  snake: `import { mark, safeMoves } from "botcade/snake";
export default { game: "snake", start: () => ({ sum: Math.random() }), move(view, memory) {
  const moves = safeMoves(view);
  console.log(memory.sum += Math.random());
  mark(view.me.head);
  return moves[Math.floor(memory.sum * 7) % moves.length] ?? "up";
} };`,
  battleships: `import { mark, openCells } from "botcade/battleships";
export default { game: "battleships", start: () => ({ sum: 0 }), move(view, memory) {
  const cells = openCells(view);
  console.log(memory.sum += Math.random());
  mark(cells[0]);
  return cells[Math.floor(memory.sum * 99) % cells.length];
} };`,
};

/** Plays `source` in every seat. `ask` puts a step of that game to a new process of it. */
async function record(folder, source, seatCount, changes = {}) {
  const file = findBot(folder.write("bot.js", source));
  const options = { dataFolder: folder.data, moveMs: 20_000 };
  const seats = Array(seatCount).fill({ kind: "bot", name: "bot" });
  const bots = await Promise.all(seats.map(() => loadBot(file, options)));
  const [{ game }] = bots;
  const started = startMatch(
    { game, settings: { ...game.options.initial, ...changes }, seats },
    5,
    bots,
  );
  await started.match.run();
  for (const bot of bots) bot.close();
  const recording = started.recording();
  const ask = async (seat, step, question = {}) => {
    const bot = await loadBot(file, { ...options, question: { step, ...question } });
    return await askAlongReplay(bot, recording, seat, step).finally(bot.close);
  };
  return { recording, ask };
}

/** Bots' processes are killed, not awaited. */
const test = (name, fn) => Deno.test({ name, fn, sanitizeOps: false, sanitizeResources: false });

for (const [id, seatCount] of [["snake", 1], ["snake", 2], ["battleships", 2]]) {
  test(`a bot with memory and randomness repeats its ${id} game for ${seatCount}`, async () => {
    using folder = scratch();
    const small = id === "snake" ? { size: "6x6", dualSize: "8x8" } : {};
    const { recording, ask } = await record(folder, WITH_MEMORY[id], seatCount, small);
    assert.ok(recording.result.steps > 10);
    // With no departures before the last step, it has repeated every one.
    for (const step of [0, recording.result.steps - 1]) {
      const seat = stateAt(recording, step).toAct.at(-1);
      const isThis = (entry) => entry.seat === seat && entry.step === step;
      assert.deepEqual(await ask(seat, step), {
        action: recording.tracks[seat].at(step),
        marks: recording.marks.find(isThis).marks,
        log: recording.log.filter(isThis).map(({ text }) => text),
        departures: [],
      });
    }
  });
}

test("the step of a fault can be viewed and asked, and its log is whole", async () => {
  using folder = scratch();
  const talk =
    `for (let i = 0; i < 99; i++) console.log("é".repeat(300)); if (view.step === 3) null.x`;
  const { recording, ask } = await record(folder, circler(talk), 1);
  assert.deepEqual(stateAt(recording, 3).toAct, [0]);
  assert.throws(() => stateAt(recording, 4), /goes from step 0 to 3/);
  assert.throws(() => chooseSeat(stateAt(recording), 1), /there is no seat 1/);
  const { log, fault } = await ask(0, 3);
  assert.deepEqual([log, fault], [Array(99).fill("é".repeat(300)), recording.result.fault]);
});

test("a debugger stops in the bot's own file, at the asked step only", async () => {
  using folder = scratch();
  const { ask } = await record(folder, circler("debugger"), 1, { steps: "8" });
  const scripts = new Map();
  const stops = [];
  const onInspector = (url) => {
    assert.match(url, /^ws:\/\/127\.0\.0\.1:/);
    const socket = new WebSocket(url);
    const send = (method, params = {}) => socket.send(JSON.stringify({ id: 1, method, params }));
    socket.onopen = () =>
      ["Debugger.enable", "Runtime.runIfWaitingForDebugger"].forEach((it) => send(it));
    socket.onmessage = ({ data }) => {
      const { method, params, result } = JSON.parse(data);
      if (method === "Debugger.scriptParsed") scripts.set(params.scriptId, params.sourceMapURL);
      if (method === "Debugger.paused") {
        const [{ location, callFrameId }] = params.callFrames;
        const map = JSON.parse(atob(scripts.get(location.scriptId).split(",")[1]));
        const place = new SourceMap(map).findEntry(location.lineNumber, location.columnNumber);
        stops.push(new URL(place.originalSource, map.sourceRoot).pathname, place.originalLine + 1);
        send("Debugger.evaluateOnCallFrame", { callFrameId, expression: "view.step" });
      } else if (result?.result !== undefined) {
        stops.push(result.result.value);
        send("Debugger.resume");
      }
    };
  };
  assert.equal((await ask(0, 5, { onInspector })).action, "left");
  assert.deepEqual(stops, [join(folder.path, "bot.js"), 3, 5]);
});
