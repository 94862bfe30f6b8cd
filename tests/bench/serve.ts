/** `serve` under load from OpenSSH's client on loopback. It takes about three minutes. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, relative } from "node:path";
import { createInterface } from "node:readline";
import xterm from "@xterm/headless";
import { freeName, guestFolder } from "../../src/store/guests.ts";
import { ROOT, scratch, sleep, until } from "../support/program.ts";
import { HOST, sshArguments } from "../support/ssh.ts";
import { KEYS } from "../support/window.ts";
import { median, report } from "./report.ts";

const DUELS = 25;
const PLAY_MS = 60_000;
const STEP_MS = 100;
const ON_TIME_MS = 10;
const VISITS = { warmUp: 200, counted: 1000, atOnce: 4 };
const LEVEL_MB = 5;

async function serve(folder) {
  const flags = [
    "--v8-flags=--expose-gc,--max-semi-space-size=4",
    "--preload",
    join(ROOT, "tests/bench/serve_probe.ts"),
  ];
  const command = ["serve", "--open", "--json", "--port", "0", "--saves", folder.data];
  const child = spawn(Deno.execPath(), ["run", "-q", "-A", ...flags, "main.ts", ...command], {
    cwd: ROOT,
    stdio: ["ignore", "pipe", "ignore"],
  });
  addEventListener("unhandledrejection", () => Deno.kill(child.pid, "SIGTERM"));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const nextLine = async () => JSON.parse((await lines.next()).value);
  return {
    port: (await nextLine()).port,
    probe: () => (Deno.kill(child.pid, "SIGUSR2"), nextLine()),
    [Symbol.asyncDispose]: () => (Deno.kill(child.pid, "SIGTERM"), once(child, "exit")),
  };
}

/** `ssh` on pipes, which the server takes for a window of 80x24. */
class Guest {
  readonly child;
  readonly exited;
  #unread = "";

  constructor(folder, port, name, variables = []) {
    const args = [...sshArguments(folder, port), ...variables, "-tt", `${name}@${HOST}`];
    this.child = spawn("ssh", args, {
      env: { ...Deno.env.toObject(), TERM: "xterm-256color" },
      stdio: ["pipe", "pipe", "ignore"],
    });
    this.exited = once(this.child, "exit");
    this.child.stdin.on("error", () => {});
    this.child.stdout.on("data", (bytes) => this.#unread = (this.#unread + bytes).slice(-32_000));
  }

  /** Whether `text` has been sent since it last was found. */
  got(text) {
    const at = this.#unread.indexOf(text);
    if (at >= 0) this.#unread = this.#unread.slice(at + text.length);
    return at >= 0;
  }

  async answer(text, keys) {
    await until(() => this.got(text), () => text);
    this.child.stdin.write(keys);
  }
}

/**
 * Times each turn from its key until the head is seen to go that way. Without colour the first
 * seat's head is an A in a character's upper cell, and an a in its lower one.
 */
function timeTurns(guest, delays) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  let [last, awaited] = [null, null];
  const findHead = () => {
    for (let y = 2; y < 22; y++) {
      const row = terminal.buffer.active.getLine(y).translateToString();
      const x = row.search(/(?<![a-z])a(?![a-z])/i);
      if (x >= 0) return { x, y: 2 * y + Number(row[x] === "a") };
    }
    return null;
  };
  guest.child.stdout.on("data", (bytes) => {
    const time = performance.now();
    terminal.write(bytes, () => {
      const head = findHead();
      if (head === null || (head.x === last?.x && head.y === last?.y)) return;
      const way = head.y === last?.y ? KEYS.right : KEYS.down;
      // Between games the head stands still.
      if (time - last?.time > 10 * STEP_MS) awaited = null;
      if (awaited?.key === way && time > awaited.time) {
        delays.push(time - awaited.time);
        awaited = null;
      }
      last = { ...head, time, way };
    });
  });
  return (key) => awaited = key === last?.way ? null : { key, time: performance.now() };
}

/** Steers in steps of a staircase, and takes every rematch. */
async function play(guest, turns, isOver, onKey = (_key) => {}) {
  for (let turn = 0; !isOver(); turn++) {
    await sleep(STEP_MS * (3 + 3 * Math.random()));
    // The end of a game waits for the keys to stop.
    if (guest.got("OVER")) {
      await guest.answer("REMATCH", "1");
      await until(() => isOver() || guest.got("steer") || guest.got("0:00"), () => "the rematch");
    }
    onKey(turns[turn % 2]);
    guest.child.stdin.write(turns[turn % 2]);
  }
}

/** One more guest watches a duel without reading, and another sends a thousand keys a second. */
async function misbehave(folder, port, isOver) {
  const [stalled, flooding] = ["STALLED", "FLOOD"].map((name) => new Guest(folder, port, name));
  await stalled.answer("LOBBY", "3");
  stalled.child.stdout.pause();
  for (; !isOver(); await sleep(100)) flooding.child.stdin.write(KEYS.down.repeat(100));
  stalled.child.kill();
}

async function duels() {
  using folder = scratch();
  await using server = await serve(folder);
  const [players, delays] = [[], []];
  let isOver = false;
  using _stop = { [Symbol.dispose]: () => isOver = true };
  for (let table = 0; table < DUELS; table++) {
    // Blind players last longer without walls.
    const config = join(
      relative(folder.path, guestFolder(folder.data, `P${table}`)),
      "config.json",
    );
    folder.write(config, '{"snake":{"options":{"edges":"wrap"}}}');
    const isTimed = table % 8 === 0;
    const first = new Guest(
      folder,
      server.port,
      `P${table}`,
      isTimed ? ["-oSetEnv=NO_COLOR=1"] : [],
    );
    const onKey = isTimed ? timeTurns(first, delays) : undefined;
    await first.answer("LOBBY", "11");
    await first.answer("YOU", KEYS.enter);
    const second = new Guest(folder, server.port, `Q${table}`);
    await second.answer("LOBBY", KEYS.enter + KEYS.enter);
    players.push(
      play(first, [KEYS.right, KEYS.down], () => isOver, onKey),
      play(second, [KEYS.left, KEYS.up], () => isOver),
    );
  }
  players.push(misbehave(folder, server.port, () => isOver));
  await sleep(3000);
  const before = await server.probe();
  delays.length = 0;
  await sleep(PLAY_MS);
  const { lateMs, cpuMs } = await server.probe();
  isOver = true;
  await Promise.all(players);
  const onTime = lateMs.filter((ms) => ms <= ON_TIME_MS).length / lateMs.length;
  report(
    `${2 * DUELS} guests: steps within ${ON_TIME_MS} ms of their time`,
    `${(100 * onTime).toFixed(2)}% of ${lateMs.length} (p99 ${percentile99(lateMs).toFixed(1)} ms)`,
    "at least 99%",
    onTime >= 0.99,
  );
  const share = (cpuMs - before.cpuMs) / PLAY_MS;
  report("the server's share of one core", `${(100 * share).toFixed(0)}%`, "under 100%", share < 1);
  report(
    `a key on its sender's screen, of ${delays.length}`,
    `p99 ${percentile99(delays).toFixed(0)} ms (median ${median(delays).toFixed(0)} ms)`,
    `by the next step: ${STEP_MS} + ${ON_TIME_MS} ms`,
    percentile99(delays) <= STEP_MS + ON_TIME_MS,
  );
}

function percentile99(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(0.99 * values.length)];
}

/** Each visit has a new name. Half open a table and leave; half are killed in the main menu. */
async function visits() {
  using folder = scratch();
  await using server = await serve(folder);
  let count = 0;
  const visitUpTo = async (total) => {
    await Promise.all(Array.from({ length: VISITS.atOnce }, async () => {
      while (count < total) {
        const number = count++;
        const guest = new Guest(folder, server.port, `V${number}`);
        await guest.answer("LOBBY", number % 2 === 0 ? "11" : "2");
        await guest.answer(number % 2 === 0 ? "YOU" : "SINGLE", number % 2 === 0 ? "\x03" : "");
        if (number % 2 === 1) guest.child.kill("SIGKILL");
        await guest.exited;
        // There are more visits than a server keeps names.
        await freeName(folder.data, `V${number}`);
      }
    }));
    await sleep(2000);
    const { heapUsed, rss } = await server.probe();
    return [heapUsed, rss].map((bytes) => bytes / 2 ** 20);
  };
  const before = await visitUpTo(VISITS.warmUp);
  const after = await visitUpTo(VISITS.warmUp + VISITS.counted);
  const [heap, resident] = [0, 1].map((i) => `${before[i].toFixed(0)} → ${after[i].toFixed(0)}`);
  report(
    `memory over ${VISITS.counted} visits, in MB`,
    `heap ${heap}, resident ${resident}`,
    `the heap within ${LEVEL_MB} MB`,
    after[0] - before[0] <= LEVEL_MB,
  );
}

await duels();
await visits();
