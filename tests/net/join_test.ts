import assert from "node:assert/strict";
import { join } from "node:path";
import { connect } from "../../src/net/join/link.ts";
import { Listener } from "../../src/net/join/listener.ts";
import { findWaitingGame, listWaitingGames } from "../../src/net/join/waiting_games.ts";
import { scratch, until } from "../support/program.ts";

const WINDOW = { size: { width: 80, height: 24 }, ascii: false, depth: "16" } as const;

/** A listener that greets each guest, and collects in `events` what their terminals send. */
function open(folder, events = []) {
  const listener = new Listener(folder.data, "any", (terminal) => {
    terminal.listen((event) => events.push(event));
    terminal.write("hello");
    state.hasGuest = true;
    void terminal.closed.then(() => state.hasGuest = false);
  });
  const state = {
    code: listener.code,
    hasGuest: false,
    [Symbol.dispose]: () => listener.close([]),
  };
  listener.post();
  return state;
}

/** Connects to the test's own listener, sends `text`, and returns all that comes back. */
async function intrude(port, text) {
  using connection = await Deno.connect({ hostname: "127.0.0.1", port });
  await connection.write(new TextEncoder().encode(text)).catch(() => {});
  return await connection.read(new Uint8Array(100)).catch(() => null);
}

Deno.test("the secret is for this user alone, and is gone once the seat is taken", async () => {
  using folder = scratch();
  using listener = open(folder);
  const waiting = findWaitingGame(folder.data);
  const mode = Deno.statSync(join(folder.data, "waiting", `${listener.code}.json`)).mode;
  if (Deno.build.os !== "windows") assert.equal(mode & 0o077, 0);
  const received = [];
  const link = await connect(waiting, WINDOW, (message) => received.push(message));
  await until(() => received.length > 0, () => "the greeting");
  assert.deepEqual(received, [{ type: "output", text: "hello" }]);
  assert.deepEqual(listWaitingGames(folder.data), []);
  link.close();
  await until(() => !listener.hasGuest, () => "the guest to go");
});

Deno.test("stray and malformed connections are dropped, and the guest plays on", async () => {
  using folder = scratch();
  const [events, refusals] = [[], []];
  using listener = open(folder, events);
  const waiting = findWaitingGame(folder.data);
  const guest = await connect(waiting, WINDOW, () => {});
  await until(() => listener.hasGuest, () => "the guest");
  const strays = [
    "GET / HTTP/1.1\r\n\r\n",
    `{"type":"hello","protocol":1,"secret":"guess"}\n`,
    `{"type":"key","key":"enter"}\n`,
    `${"[".repeat(30_000)}${"]".repeat(30_000)}\n`,
    "x".repeat(70_000),
  ];
  for (const text of strays) assert.equal(await intrude(waiting.port, text), null);
  await (await connect(waiting, WINDOW, (message) => refusals.push(message))).closed;
  assert.deepEqual(refusals, [{ type: "refused", reason: "its second seat is taken" }]);
  guest.send({ type: "key", key: "m" });
  await until(() => events.length > 0, () => "the key");
  assert.deepEqual(events, [{ type: "key", key: "m" }]);
  guest.close();
  await until(() => !listener.hasGuest, () => "the guest to go");
});

Deno.test("a window of the last release is told that the versions differ", async () => {
  using folder = scratch();
  using _listener = open(folder);
  const { port, secret } = findWaitingGame(folder.data);
  const connection = await Deno.connect({ hostname: "127.0.0.1", port });
  const hello = JSON.stringify({ type: "hello", protocol: 2, secret });
  await connection.write(new TextEncoder().encode(`${hello}\n`));
  assert.match(await new Response(connection.readable).text(), /"refused".*another version/);
});

Deno.test("a code is needed only when several games wait, and a killed arcade's does not count", () => {
  const dead = JSON.stringify({ game: "any", port: 1, secret: "old" });
  using folder = scratch({ "data/waiting/dead.json": dead, "data/waiting/dead.json.lock": "" });
  assert.throws(() => findWaitingGame(folder.data), /no game is waiting/);
  using first = open(folder);
  assert.equal(findWaitingGame(folder.data).code, first.code);
  using second = open(folder);
  assert.throws(() => findWaitingGame(folder.data), /several games wait/);
  assert.equal(findWaitingGame(folder.data, second.code).code, second.code);
});
