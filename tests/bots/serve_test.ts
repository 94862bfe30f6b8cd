import assert from "node:assert/strict";
import { findBot } from "../../src/bots/catalog.ts";
import { BotServer } from "../../src/bots/http/server.ts";
import { SpareBots } from "../../src/bots/http/spare_bots.ts";
import { loadBot } from "../../src/bots/load.ts";
import { RemotePlayer } from "../../src/bots/remote_player.ts";
import { MachineFailure } from "../../src/core/refusal.ts";
import { Playback } from "../../src/engine/playback.ts";
import { formatReplay, parseReplay } from "../../src/formats/replay.ts";
import { readReplay } from "../../src/store/replays.ts";
import { ladderGame } from "../games/battlesnake/ladder.ts";
import { placed } from "../games/battlesnake/pictures.ts";
import { auto } from "../support/bots.ts";
import { botcade, RUN_MAIN, scratch, until } from "../support/program.ts";

/** It counts its moves in its shout, and misbehaves as the map's name says. */
const COUNTER = `let moves = 0;
export default {
  game: "battlesnake",
  start(view, { moveMs }) { moves = 0; return moveMs; },
  move({ game: { map }, board, timeLeftMs }, moveMs) {
    if (map === "clock") return { move: "up", shout: String(timeLeftMs) };
    if (map === "list") return { move: "up", shout: board.snakes.map(({ id }) => id).join() };
    if (map === "throw") throw new Error("oops");
    if (map === "exit") Deno.exit(3);
    if (map === "read") Deno.readDirSync(".").next();
    while (map === "spin");
    if (map === "slow") return new Promise((go) => setTimeout(go, 60)).then(() => {
      console.log("late " + ++moves);
      return "left";
    });
    return map === "nonsense" ? 7 : { move: "down", shout: ++moves + " in " + moveMs };
  },
  end(result) { console.log(JSON.stringify(result)); },
};`;
/** Straight on is the wall, so the fallback is up. */
const PICTURE = "... >>A B<.";

function request(id: string, changes = {}, view = placed(PICTURE).view(0)) {
  return { ...view, game: { ...view.game, id, timeout: 20_000, ...changes } };
}

async function serve(options = {}, change = (bot) => bot) {
  const stack = new AsyncDisposableStack();
  const folder = stack.use(scratch());
  const file = findBot(folder.write("counter.js", COUNTER));
  const load = () => loadBot(file, { dataFolder: folder.data, moveMs: 60_000 }).then(change);
  const log = [];
  const server = stack.use(
    new BotServer("127.0.0.1", 0, {
      spares: stack.use(new SpareBots(await load(), load)),
      info: { color: "#123456" },
      marginMs: 100,
      maxGames: 4,
      cores: 2,
      idleMs: 60_000,
      log: (id, _step, text) => log.push(`${id}: ${text}`),
      warn: (text) => log.push(text),
      onEnd() {},
      ...options,
    }),
  );
  const call = async (path: string, body?: unknown) => {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(`http://127.0.0.1:${server.address.port}/${path}`, {
      method: body === undefined ? "GET" : "POST",
      body: text,
    });
    return { status: response.status, ...await response.json() };
  };
  const logged = (pattern) => until(() => pattern.test(log.join("\n")), () => `${pattern}: ${log}`);
  return { call, log, logged, [Symbol.asyncDispose]: () => stack.disposeAsync() };
}

/** Killed processes are reaped after the test has ended. */
const test = (name, fn) => Deno.test({ name, fn, sanitizeOps: false, sanitizeResources: false });

test("games at once have their own memory, and bad requests harm none", async () => {
  await using server = await serve();
  const { call, logged } = server;
  assert.partialDeepStrictEqual(await call(""), { apiversion: "1", color: "#123456" });
  assert.equal((await call("start", request("one"))).status, 200);
  const first = await call("move", request("one"));
  assert.deepEqual(first, { status: 200, move: "down", shout: "1 in 19900" });
  // This game is joined without its /start.
  assert.equal((await call("move", request("two"))).shout, "1 in 19900");
  const good = request("one");
  for (
    const [path, body, status, reason] of [
      ["move", "{", 400, /not JSON/],
      ["move", [], 400, /game: is missing/],
      ["move", { ...good, board: { ...good.board, width: 1e9 } }, 400, /board.width/],
      ["move", { ...good, board: { ...good.board, width: 2 } }, 400, /lies off it/],
      ["start", { ...good, you: { ...good.you, id: "stranger" } }, 400, /not among/],
      ["move", { ...good, padding: "x".repeat(2 ** 20) }, 413, /limit of 256 kB/],
      ["end", request("three"), 404, /"three" is unknown/],
      ["move", undefined, 405, /takes POST/],
      ["elsewhere", good, 404, /there are only/],
    ]
  ) {
    const answer = await call(path, body);
    assert.equal(answer.status, status, answer.error);
    assert.match(answer.error, reason);
    assert.ok(server.log.at(-1).endsWith(`"/${path}" with status ${status}: ${answer.error}`));
  }
  assert.equal((await call("move", good)).shout, "2 in 19900");
  const state = placed(PICTURE);
  state.step(["up", "left"]);
  assert.equal((await call("end", request("one", {}, state.view(0)))).status, 200);
  await logged(/one: {"seat":0,"winner":0,"scores":\[3,2\],"steps":1,/);
});

test("a ladder's corpses are not shown to the bot, which is told who won", async () => {
  await using server = await serve();
  const { turns, outcome: { winner, end } } = ladderGame(4);
  const send = (path, turn) =>
    server.call(path, request("one", { map: "list" }, turn.requestFor(winner)));
  assert.ok(
    turns.at(-2).requestFor(0).board.snakes.some(({ head }) =>
      [head.x, head.y].some((at) => at < 0 || at > 6)
    ),
  );
  for (const turn of turns.slice(0, -1)) {
    assert.equal((await send("move", turn)).shout, turn.living.join());
  }
  await send("end", turns.at(-1));
  await server.logged(new RegExp(`"winner":${winner},.*"end":"${end}"`));
});

test("a bot that fails or is late gets a safe move, and plays on", async () => {
  await using server = await serve();
  const { call, logged } = server;
  const moveOn = (map, timeout = 20_000) => call("move", request("one", { map, timeout }));
  const fallback = { status: 200, move: "up" };
  for (const [index, map] of ["throw", "nonsense", "read"].entries()) {
    assert.deepEqual(await moveOn(map), fallback);
    assert.equal((await moveOn("")).shout, `${index + 1} in 19900`);
  }
  await logged(/oops[^]*illegal[^]*read/);
  assert.deepEqual(await moveOn("exit"), fallback);
  assert.equal((await moveOn("")).shout, "1 in 19900");
  for (let turn = 0; turn < 3; turn++) assert.deepEqual(await moveOn("spin", 40), fallback);
  await logged(/no answer within 20 ms/);
  assert.equal((await moveOn("")).shout, "1 in 19900");
});

test("a failure of the machine costs a move, and the server goes on", async () => {
  const fail = () => Promise.reject(new MachineFailure("no more processes"));
  const transport = { start: () => Promise.resolve(null), move: fail, end: fail };
  const createPlayer = (context) => new RemotePlayer(transport, context);
  await using server = await serve({}, (bot) => ({ createPlayer, close: bot.close }));
  assert.deepEqual(await server.call("move", request("one")), { status: 200, move: "up" });
  await server.logged(/one: .*no more processes/);
  await server.call("start", request("two"));
  assert.equal((await server.call("end", request("two"))).status, 200);
  await server.logged(/two: no more processes/);
});

test("a slow bot keeps its process, and its late answer is not taken for the next", async () => {
  await using server = await serve();
  const { call, logged } = server;
  await call("start", request("one"));
  for (let turn = 1; turn <= 4; turn++) {
    await call("move", request("one", { map: "slow", timeout: 2 }));
    await logged(new RegExp(`late ${turn}`));
  }
  assert.equal((await call("move", request("one"))).shout, "5 in 19900");
});

test("a game too many is refused, and one that never ends is dropped", async () => {
  await using server = await serve({ maxGames: 1, idleMs: 1 });
  const { call, logged } = server;
  await call("start", request("one"));
  assert.equal((await call("start", request("two"))).status, 503);
  await call("move", request("one", { timeout: 1 }));
  await logged(/one: dropped/);
  assert.equal((await call("move", request("two"))).shout, "1 in 19900");
});

test("no game is added to cores on which the bot is already late", async () => {
  await using server = await serve({ cores: 1 });
  const { call, logged } = server;
  await call("start", request("one"));
  await call("move", request("one", { map: "slow", timeout: 2 }));
  assert.match((await call("start", request("two"))).error, /1 game under way on 1 core.* late/);
  await logged(/late 1/);
  for (let turn = 0; turn < 10; turn++) await call("move", request("one"));
  assert.equal((await call("start", request("two"))).status, 200);
});

test("a bot is told what is left of each move's own timeout", async () => {
  await using server = await serve();
  for (const timeout of [20_000, 50_000]) {
    const { shout } = await server.call("move", request("one", { map: "clock", timeout }));
    assert.ok(shout > timeout - 10_000 && shout <= timeout - 100, shout);
  }
});

test("a ladder loss is recorded up to its fatal move, also if turns are missed or it is dropped", async () => {
  const [replays, reports] = [[], []];
  await using server = await serve({
    idleMs: 1,
    record(recorder) {
      const text = formatReplay(recorder.recording("mine"), "2026-01-01T00:00:00Z");
      return Promise.resolve(`replay ${replays.push(parseReplay(JSON.parse(text)))}`);
    },
    onEnd: (_id, report, replay) => reports.push({ ...report, replay }),
  });
  const { turns, outcome } = ladderGame(1);
  const death = turns.findIndex(({ living }) => living.length < 4);
  const seat = [0, 1, 2, 3].find((seat) => !turns[death].living.includes(`seat-${seat}`));
  const send = (path, turn, changes = {}) => {
    const view = turns.at(turn).requestFor(seat);
    const you = { ...view.you, latency: "77" };
    return server.call(path, request("one", changes, { ...view, you }));
  };
  assert.ok(death > 3 && death < turns.length - 2);
  await send("start", 0);
  for (let turn = 0; turn < death - 1; turn++) if (turn !== 1) await send("move", turn);
  await send("move", death - 1, { map: "throw" });
  await send("move", death - 1, { timeout: 1 });
  await server.logged(/dropped/);
  await send("end", -1);
  const [dropped, { result, seats, tracks, log }] = replays;
  assert.deepEqual([dropped.result.end, dropped.result.winner], ["unknown", null]);
  assert.deepEqual([result.winner, result.steps, seats[seat].bot], [
    outcome.winner,
    death - 1,
    "mine",
  ]);
  assert.notEqual(tracks[seat].at(death - 2), null);
  assert.deepEqual([log[0].step, /oops/.test(log[0].text)], [death - 2, true]);
  const playback = new Playback(replays[1]);
  playback.seek(death - 2);
  assert.deepEqual(playback.state.view(seat).board, turns[death - 1].requestFor(seat).board);
  const [{ replay, latency, engineLatency }] = reports;
  assert.deepEqual([replay, engineLatency], ["replay 2", { meanMs: 77, slowestMs: 77 }]);
  assert.ok(latency.slowestMs >= latency.meanMs);
});

Deno.test("a served bot plays the game that it plays as a module, and records it", async () => {
  using folder = scratch();
  await using child = new Deno.Command(Deno.execPath(), {
    args: [
      ...RUN_MAIN,
      "bot",
      "serve",
      "greedy",
      "--port",
      "0",
      "--json",
      "--saves",
      folder.data,
      "--max-games",
      "1",
      "--record",
      `${folder.path}/ladder`,
    ],
    stdout: "piped",
  }).spawn();
  const reader = child.stdout.getReader();
  const { host, port } = JSON.parse(new TextDecoder().decode((await reader.read()).value));
  assert.equal(host, "127.0.0.1");
  const flags = ["--vs", "battlesnake/greedy", "--set", "steps=30"];
  const runs = [`http://${host}:${port}`, "greedy"].map((bot) => auto(folder, bot, ...flags));
  const [[served], [direct]] = (await Promise.all(runs)).map(({ json }) => json());
  assert.deepEqual({ ...served, bots: [] }, { ...direct, bots: [] });
  const report = JSON.parse(new TextDecoder().decode((await reader.read()).value));
  assert.deepEqual([report.steps, typeof report.latency.meanMs], [served.steps, "number"]);
  const { result } = readReplay(`${folder.path}/ladder/${folder.list("ladder")[0]}`);
  assert.deepEqual([result.steps, result.scores], [served.steps, served.scores]);
  await reader.cancel();
});

Deno.test("only a Battlesnake bot can be served", async () => {
  using folder = scratch();
  const { code, err } = await botcade(folder, "bot", "serve", "cube/random", "--port", "0");
  assert.deepEqual([code, /only a battlesnake bot/.test(err)], [2, true]);
});
