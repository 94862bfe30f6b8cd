/** Games that are saved from the ladder, and a snake's own logs of its requests. */

import assert from "node:assert/strict";
import { Playback } from "../../../src/engine/playback.ts";
import { parseLog } from "../../../src/formats/log.ts";
import { formatReplay, parseReplay } from "../../../src/formats/replay.ts";
import { seatToReview } from "../../../src/review/seats.ts";
import { botcade, scratch } from "../../support/program.ts";
import { ladderGame } from "./ladder.ts";
import { placed } from "./pictures.ts";

const MODES = [
  {},
  { ruleset: "royale", shrinkEveryNTurns: "4" },
  { ruleset: "constrictor" },
  { map: "snail_mode" },
  { size: "11x11" },
];
const GAMES = Array.from({ length: 20 }, (_, seed) => ladderGame(seed, MODES[seed % 5]));
const framesOf = ({ turns }) => turns.map(({ frame }) => frame);
const read = (value) => parseLog(JSON.stringify(value));
const linesOf = (requests) => requests.map((request) => JSON.stringify(request)).join("\n");

/** What the ladder sends to `seat`: /start, a /move for each turn that it lives, and /end. */
function requestsTo(seat, { turns }) {
  const asked = turns.slice(0, -1).filter(({ living }) => living.includes(`seat-${seat}`));
  return [turns[0], ...asked, turns.at(-1)].map(({ requestFor }) => requestFor(seat));
}

Deno.test("the frames alone give the game, its board and its mode", () => {
  for (const game of GAMES) {
    const { result, settings } = read(framesOf(game));
    assert.deepEqual([result.ranks, result.end, settings], [
      game.outcome.ranks,
      game.outcome.end,
      game.settings,
    ]);
  }
});

Deno.test("a saved game may hold the API's answers in any of their forms", () => {
  const frames = framesOf(GAMES[0]);
  const Game = { ID: "g", Status: "complete", Width: 7, Height: 7 };
  const page = (frames) => ({ count: frames.length, frames });
  for (
    const saved of [
      { game: Game, frames },
      { game: { Game }, frames: page(frames) },
      { Game, Frames: frames },
      page(frames),
      [page(frames.slice(0, 5)), page(frames.slice(4))],
    ]
  ) {
    assert.deepEqual(parseLog(JSON.stringify(saved, null, 2)).result, read(frames).result);
  }
  const Ruleset = { name: "solo", foodSpawnChance: "20", damagePerTurn: "30" };
  const { settings } = read({
    game: { ...Game, Ruleset: { ...Ruleset, name: "standard" } },
    frames,
  });
  assert.deepEqual([settings.foodSpawnChance, settings.hazardDamagePerTurn], ["20", "30"]);
});

Deno.test("a broken or partial saved game is refused with the cause", () => {
  const frames = framesOf(GAMES[0]);
  assert.throws(() => read(frames.slice(0, 3)), /only part of a game.*after turn 2.*pages/);
  assert.throws(() => read(frames.toSpliced(2, 1)), /frame 3: found turn 3, expected turn 2/);
  assert.throws(() => read(frames.with(1, { ...frames[1], Turn: "1" })), /frame 2: Turn/);
  assert.throws(() => parseLog(JSON.stringify(frames).slice(0, 900)), /cut off/);
});

Deno.test("each snake's own log opens, with its views, its last move and no false winner", () => {
  for (const game of GAMES) {
    for (const seat of [0, 1, 2, 3]) {
      const requests = requestsTo(seat, game);
      const recording = parseLog(linesOf(requests));
      const { winner, steps } = recording.result;
      assert.ok(winner === game.outcome.winner || winner === null && seat !== game.outcome.winner);
      assert.equal(steps, requests.length - 2);
      assert.notEqual(recording.tracks[seat].at(steps - 1), null);
      const playback = new Playback(recording);
      playback.seek(steps - 1);
      assert.deepEqual(playback.state.view(seat).you, requests.at(-2).you);
      const again = parseReplay(JSON.parse(formatReplay(recording, "2026-01-01T00:00:00Z")));
      assert.deepEqual(again.result, recording.result);
    }
  }
  const requests = requestsTo(0, GAMES[0]);
  assert.deepEqual(read(requests).result, parseLog(linesOf(requests)).result);
});

Deno.test("the official tool's requests open too, with their /end a turn late", () => {
  const game = placed("... >>A B<.");
  const first = [0, 1].map((seat) => game.view(seat));
  game.step(["up", "left"]);
  const end = (seat) => ({ ...game.view(seat), turn: 2 });
  for (const requests of [[first[0], game.view(0), end(0)], [first[1], end(1)]]) {
    const { winner, steps, end } = parseLog(linesOf(requests)).result;
    assert.deepEqual([winner, steps, end], [0, 1, "wall-collision"]);
  }
});

Deno.test("a log that is not one whole game says what it is", () => {
  const requests = requestsTo(0, GAMES[0]);
  const refused = (lines, reason) => assert.throws(() => parseLog(linesOf(lines)), reason);
  refused(requests.slice(0, 3), /only part of a game.*after turn 1.*\/end/);
  refused(requests.map(({ turn, board }) => ({ turn, board })), /part of a game.*"game" and "you"/);
  refused([...requests, ...requestsTo(0, GAMES[1])], /holds 2 games.*"game-0"/);
});

Deno.test("a review of a snake's own loss blames no rival for a death that it did not see", async () => {
  const game = ladderGame(1);
  const requests = [0, 1, 2, 3].map((seat) => requestsTo(seat, game));
  const seat = game.outcome.ranks.indexOf(3);
  assert.equal(seatToReview(parseLog(linesOf(requests[seat]))), seat);
  using folder = scratch({ "own.log": linesOf(requests[seat]) });
  const [{ moments }] = (await botcade(folder, "review", "own.log", "--json")).json();
  assert.ok(moments.some((moment) => moment.seat === seat));
  assert.deepEqual(moments.filter(({ played }) => played === null), []);
});

Deno.test("inspect, replay and bot ask open both", async () => {
  using folder = scratch({
    "saved.json": `\ufeff${JSON.stringify({ game: { ID: "g" }, frames: framesOf(GAMES[3]) })}`,
    "own.log": linesOf(requestsTo(0, GAMES[3])),
  });
  for (const file of ["saved.json", "own.log"]) {
    const [{ kind, options }] = (await botcade(folder, "inspect", file, "--json")).json();
    assert.deepEqual([kind, options.map], ["log", "snail_mode"]);
    assert.equal((await botcade(folder, "replay", file, "--verify")).code, 0);
    const asked = await botcade(
      folder,
      "bot",
      "ask",
      "greedy",
      file,
      "--step",
      "1",
      "--move-ms",
      "20000",
    );
    assert.match(asked.out, /replay/);
  }
});
