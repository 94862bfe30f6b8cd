import assert from "node:assert/strict";
import { auto } from "../support/bots.ts";
import { botcade, ROOT, scratch, sleep, spawnWith } from "../support/program.ts";

/** A Battlesnake server on loopback, under a path of its own. It notes every call. */
function serve(
  move: (body) => Response | Promise<Response>,
  greeting: object = { apiversion: "1" },
  tls?: { cert: string; key: string },
) {
  const calls = [];
  const abort = new AbortController();
  const options = { hostname: "127.0.0.1", port: 0, signal: abort.signal, onListen() {} };
  const server = Deno.serve({ ...options, ...tls }, async (request) => {
    const path = new URL(request.url).pathname;
    const body = request.method === "POST" ? await request.json() : null;
    calls.push({ path, body });
    if (path === "/snake") return Response.json(greeting);
    return path === "/snake/move" ? await move(body) : new Response("ok");
  });
  const stop = () => (abort.abort(), server.finished);
  return {
    url: `${tls ? "https" : "http"}://127.0.0.1:${server.addr.port}/snake`,
    calls,
    stop,
    [Symbol.asyncDispose]: stop,
  };
}

/** Heads for the food in Battlesnake's own coordinates, where up is y + 1. */
function chase({ you: { head, body }, board }) {
  const [food] = board.food;
  const moves = { up: [0, 1], down: [0, -1], left: [-1, 0], right: [1, 0] };
  const cost = ([dx, dy]) => {
    const [x, y] = [head.x + dx, head.y + dy];
    const deadly = x < 0 || y < 0 || x >= board.width || y >= board.height ||
      body.some((cell) => cell.x === x && cell.y === y);
    return Math.abs(food.x - x) + Math.abs(food.y - y) + (deadly ? 1000 : 0);
  };
  return Response.json({
    move: Object.keys(moves).sort((a, b) => cost(moves[a]) - cost(moves[b]))[0],
  });
}

const SMALL = ["--set", "size=7x7"];

Deno.test("a server plays Battlesnake, and is sent what the protocol promises", async () => {
  using folder = scratch();
  await using server = serve(chase);
  const [game] = (await auto(folder, server.url, ...SMALL)).json();
  assert.ok(game.game === "battlesnake" && game.steps > 5 && game.missed === undefined);
  const paths = server.calls.map(({ path }) => path.replace("/snake", ""));
  assert.deepEqual(paths, ["", "/start", ...Array(game.steps).fill("/move"), "/end"]);
  const { turn, you, board, game: { timeout } } = server.calls[2].body;
  assert.deepEqual([turn, you.length, you.latency, timeout], [0, 3, "0", 19_500]);
  assert.deepEqual(board.snakes[0], you);
  const other = await auto(folder, server.url, "--game", "snake");
  assert.match(other.err, /a server plays battlesnake, and not snake/);
});

const ignore = navigator.hardwareConcurrency < 2;

Deno.test("in a duel both servers are asked at once, also in the arena", { ignore }, async () => {
  using folder = scratch();
  const waiting = new Map();
  const together = async (body) => {
    const other = waiting.get(body.turn);
    if (other) waiting.delete(body.turn), other();
    else await new Promise((resolve) => waiting.set(body.turn, resolve));
    return chase(body);
  };
  await using first = serve(together);
  await using second = serve(together);
  const flags = ["--games", "2", "--jobs", "1", "--move-ms", "20000", "--json", ...SMALL];
  const lines = (await botcade(folder, "arena", first.url, second.url, ...flags)).json();
  assert.deepEqual(lines.map(({ missed, table }) => missed ?? table?.length), [
    undefined,
    undefined,
    2,
  ]);
  assert.equal(first.calls.find(({ body }) => body !== null).body.board.snakes.length, 2);
});

const BAD_ANSWERS = {
  "is slow": () => sleep(400).then(() => Response.json({ move: "left" })),
  "answers 500": () => Response.json({ move: "left" }, { status: 500 }),
  "answers rubbish": () => new Response("<html>\x1b[2J"),
  "answers an unknown move": () => Response.json({ move: "sideways" }),
  "answers too much": () => Response.json({ move: "left", shout: "x".repeat(1e6) }),
  "redirects": () => new Response(null, { status: 307, headers: { location: "/elsewhere" } }),
};

for (const [name, answer] of Object.entries(BAD_ANSWERS)) {
  Deno.test(`when a server ${name}, its snake goes straight on and the run says so`, async () => {
    using folder = scratch();
    await using server = serve(answer);
    const { code, err, json } = await auto(
      folder,
      server.url,
      ...["--set", "ruleset=wrapped", "--set", "steps=5"],
      "--move-ms",
      name === "is slow" ? "50" : "20000",
    );
    const [{ steps, end, missed }] = json();
    assert.deepEqual([code, steps, end, missed], [0, 5, "limit", [5]]);
    assert.match(err, /missed 5 of 5 moves/);
    assert.ok(server.calls.every(({ path }) => path.startsWith("/snake")));
    await sleep(name === "is slow" ? 400 : 0);
  });
}

Deno.test("a server that goes away, or is not there, ends the run with a load fault", async () => {
  using folder = scratch();
  await using server = serve(({ turn }) => {
    if (turn === 1) server.stop();
    return Response.json({ move: "up" });
  });
  const flags = ["--set", "ruleset=wrapped", "--games", "3", "--start-ms", "500"];
  const left = await auto(folder, server.url, ...flags);
  assert.deepEqual([left.code, left.json().map(({ fault }) => fault.kind)], [1, ["load"]]);
  const absent = await auto(folder, server.url);
  assert.deepEqual([absent.code, absent.json()[0].fault.kind], [1, "load"]);
  assert.match(absent.err, /connection was refused/);
});

Deno.test("a greeting needs no apiversion, and /end lists only the living", async () => {
  using folder = scratch();
  await using server = serve(() => Response.json({ move: "up" }), { color: "#123456" });
  const [{ winner }] = (await auto(folder, server.url, "--vs", "greedy", ...SMALL)).json();
  const { path, body: { board, game } } = server.calls.at(-1);
  assert.deepEqual(
    [winner, path, board.snakes.map(({ id }) => id), game.ruleset.name],
    [1, "/snake/end", ["seat-1"], "standard"],
  );
});

Deno.test("in Battlesnake a missed answer repeats the last move, and a shout is heard", async () => {
  using folder = scratch();
  await using server = serve(({ turn }) =>
    turn === 1 ? Response.json({ move: "left", shout: "hi" }) : new Response("", { status: 500 })
  );
  const flags = ["--game", "battlesnake", "--set", "ruleset=wrapped", "--set", "steps=4"];
  const { json } = await auto(folder, server.url, ...flags);
  const seen = server.calls.slice(2).map(({ body }) => body.you);
  const steps = seen.slice(1).map(({ head }, turn) =>
    [(seen[turn].head.x - head.x + 11) % 11, head.y - seen[turn].head.y].join()
  );
  assert.deepEqual([steps, seen[2].shout], [["0,1", "1,0", "1,0", "1,0"], "hi"]);
  assert.deepEqual([json()[0].missed], [[3]]);
});

Deno.test("every server sees each one's looks and latency, which is the timeout if it was late", async () => {
  using folder = scratch();
  const { promise: released, resolve: release } = Promise.withResolvers();
  await using quick = serve(chase, { color: "#123456", head: "fang", tail: 7 });
  await using late = serve((body) => released.then(() => chase(body)), { tail: "bolt" });
  await auto(folder, quick.url, "--vs", late.url, "--set", "steps=1", "--move-ms", "200");
  release();
  const snakesAt = (path) => quick.calls.find((call) => call.path === path).body.board.snakes;
  assert.deepEqual(snakesAt("/snake/start").map(({ customizations }) => customizations), [
    { color: "#123456", head: "fang", tail: "" },
    { color: "", head: "", tail: "bolt" },
  ]);
  assert.equal(snakesAt("/snake/end")[1].latency, "100");
});

Deno.test("an https server plays only if its certificate is trusted, and is for that host", async () => {
  using folder = scratch();
  const pem = (name) => `${ROOT}/tests/fixtures/tls/${name}.pem`;
  const [cert, key] = ["loopback", "loopback_key"].map((name) => Deno.readTextFileSync(pem(name)));
  await using secure = serve(chase, {}, { cert, key });
  await using plain = serve(chase);
  const play = (variables, url) =>
    spawnWith(variables, folder, [
      "auto",
      "--bot",
      url,
      "--json",
      "--set",
      "steps=5",
      "--move-ms",
      "20000",
    ]);
  const trusting = { DENO_CERT: pem("authority") };
  for (
    const [variables, url, reason] of [
      [{ NODE_TLS_REJECT_UNAUTHORIZED: "0" }, secure.url, /certificate is not trusted.*DENO_CERT/],
      [trusting, secure.url.replace("127.0.0.1", "localhost"), /certificate is not trusted/],
      [trusting, plain.url.replace("http", "https"), /no secure connection/],
    ]
  ) {
    const { code, err } = await play(variables, url);
    assert.match(err, reason);
    assert.deepEqual([code, secure.calls, plain.calls], [1, [], []]);
  }
  const [{ steps, missed }] = (await play(trusting, secure.url)).json();
  assert.deepEqual([steps, missed], [5, undefined]);
});
