/** RESIGN and a table's clock, and the replays of the games that they end. */

import assert from "node:assert/strict";
import { playSeries } from "../../src/app/play/series.ts";
import { QueuedPlayer } from "../../src/engine/player.ts";
import { Playback } from "../../src/engine/playback.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { Random } from "../../src/core/random.ts";
import { takeCheckpoints, verifyReplay } from "../../src/engine/verify.ts";
import { parseReplay } from "../../src/formats/replay.ts";
import { gameById, GAMES } from "../../src/games/all.ts";
import { guestFolder } from "../../src/store/guests.ts";
import { readRecords } from "../../src/store/records.ts";
import { listSaves } from "../../src/store/saves.ts";
import { handleOf } from "../games/one_file/support.ts";
import { TestArcade } from "../support/arcade.ts";
import { skipTime } from "../support/clock.ts";
import { scratch, until } from "../support/program.ts";
import { startServer, TestGuest } from "../support/ssh.ts";
import { windowTest } from "../support/window.ts";

const person = (name) => ({ kind: "person", name });
const open = (folder, game, seats) =>
  TestArcade.open(
    folder.data,
    (arcade) => playSeries(arcade, { game, seats, settings: game.options.initial }, () => {}),
  );

Deno.test("every game of turns can be resigned, as a loss that is no fault", async () => {
  for (const game of GAMES.filter((game) => !game.realTime && game.seatCounts.includes(2))) {
    using folder = scratch();
    const bot = { kind: "bot", name: "random", bot: `${game.id}/random` };
    await using cabinet = await open(folder, game, [person("ANN"), bot]);
    await cabinet.press("escape");
    assert.ok(await cabinet.choose("RESIGN"));
    await cabinet.press("2");
    await cabinet.skipTo(/REPLAY/);
    assert.match(cabinet.text, /YOU LOSE.*ANN resigned/);
    assert.doesNotMatch(cabinet.text, /fault/i);
    await cabinet.choose("REPLAY");
    await cabinet.skipTo(/ANN resigned/);
    const text = Deno.readTextFileSync(`${folder.data}/replays/last-${game.id}.json`);
    const { result } = parseReplay(JSON.parse(text));
    assert.deepEqual([result.end, result.ranks, result.fault], ["resigned", [1, 0], undefined]);
    await until(() => readRecords(folder.data).rivalries[0]?.losses === 1, () => "the record");
    assert.deepEqual(listSaves(folder.data, game), []);
  }
});

Deno.test("whoever concedes, in turn or not, a save and the replay come out as the game did", () => {
  for (let seed = 0; seed < 200; seed++) {
    const random = Random.fromSeed(seed);
    const [count, isAtOnce] = [2 + seed % 3, seed % 2 === 0];
    const seats = [...Array(count).keys()];
    const game = handleOf({
      id: "sums",
      seats: [count],
      start: () => ({ turn: 0, sums: seats.map(() => 0) }),
      toAct: ({ turn }) => isAtOnce ? seats : [turn % count],
      actions: () => [1, 2, 3],
      play(state, actions) {
        state.sums = state.sums.map((sum, seat) => sum + (actions[seat] ?? 0));
        state.turn++;
      },
      scores: ({ sums }) => sums,
      outcome: ({ turn, sums }) => turn < 9 ? null : { winner: sums.indexOf(Math.max(...sums)) },
    });
    const players = seats.map(() => new QueuedPlayer());
    const setup = { game, settings: {}, seats: seats.map((seat) => person(`P${seat}`)) };
    const { match, recording } = startMatch(setup, seed, players);
    for (let tries = 0; match.result === null; tries++) {
      assert.ok(tries < 1000, `seed ${seed} is stuck`);
      const seat = random.pick(seats.filter((seat) => !match.state.hasForfeited(seat)));
      if (random.below(8) === 0) match.concede([seat], random.pick(["resigned", "time"]));
      else players[seat].queue.push(random.pick([1, 2, 3]));
      match.advance();
      const loaded = game.restore({ settings: {}, state: match.state.save() });
      assert.deepEqual([loaded.toAct, loaded.outcome], [match.state.toAct, match.state.outcome]);
    }
    const replay = recording();
    assert.deepEqual(verifyReplay(replay, takeCheckpoints(replay)).ranks, match.result.ranks);
    const playback = new Playback(replay);
    playback.seek(Infinity);
    assert.deepEqual(playback.state.save(), match.state.save(), `seed ${seed}`);
  }
});

windowTest("a table's clock stands for a dropped player, and one who is late loses", async () => {
  using folder = scratch();
  await using server = await startServer(folder);
  const [ann, bob] = await Promise.all(
    ["ANN", "BOB"].map((name) => TestGuest.connect(server.port, name)),
  );
  await ann.pick("OPEN A TABLE", "TIC-TAC-TOE");
  await bob.pick("TIC-TAC-TOE", "READY");
  await ann.see("starts when you are ready");
  ann.type("cc");
  await bob.see(/> 1 +READY[^]*Each move has 30 s/);
  for (const guest of [ann, bob]) await guest.pick("READY");
  await ann.see(/\d+ s left/);
  const { match } = [...server.lobby.tables][0].round.live;
  // The first to move is drawn at random, and the rest needs it to be ANN's turn.
  if (match.state.mustAct(1)) bob.type("1");
  await until(() => match.state.mustAct(0), () => "ANN's turn");
  skipTime(20_000);
  ann.type("5");
  await until(() => match.state.mustAct(1), () => "the move");
  bob.drop();
  await ann.see("BOB has dropped out");
  skipTime(40_000);
  const again = await TestGuest.connect(server.port, "BOB");
  await again.see(/[23]\d s left/);
  await again.skipTo("Move within");
  await ann.skipTo(/YOU WIN[^]*BOB ran out of time/);
  assert.deepEqual([match.result.end, match.result.fault], ["time", undefined]);
  const own = guestFolder(folder.data, "ANN");
  await until(() => readRecords(own).rivalries[0]?.wins === 1, () => "the record");
  await ann.skipTo("REMATCH");
  assert.deepEqual(listSaves(own, gameById("tictactoe")), []);
});
