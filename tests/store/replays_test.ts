import assert from "node:assert/strict";
import cycle from "../../bots/cycle.ts";
import { Random } from "../../src/core/random.ts";
import { fingerprint } from "../../src/engine/json_data.ts";
import { Playback } from "../../src/engine/playback.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { Track } from "../../src/engine/track.ts";
import { formatReplay, parseReplay, parseReplayUpTo } from "../../src/formats/replay.ts";
import { gameById } from "../../src/games/all.ts";
import { scripted } from "../support/players.ts";
import { SOME_DAY } from "../support/samples.ts";
import { snakeSettings } from "../support/snake.ts";

const snake = gameById("snake");

async function record(changes, choose = (view) => cycle.move(view, cycle.start(view))) {
  const seats = [{ kind: changes.steps ? "bot" : "person", name: "test" }];
  const setup = { game: snake, settings: snakeSettings(changes), seats };
  const { match, recording } = startMatch(setup, 1, [scripted(choose)]);
  await match.run();
  return recording();
}

Deno.test("a track survives packing, with any number of distinct actions", () => {
  const random = Random.fromSeed(1);
  const actions = Array.from(
    { length: 3000 },
    () => random.below(3) ? { cell: random.below(800) } : null,
  );
  const track = new Track();
  actions.forEach((action) => track.add(action));
  const unpacked = Track.unpack(JSON.parse(JSON.stringify(track.pack())));
  assert.deepEqual(
    Array.from({ length: unpacked.length }, (_, step) => unpacked.at(step)),
    actions,
  );
  assert.throws(() => Track.unpack({ actions: [1], order: "a3b" }), /step 3/);
});

Deno.test("130,000 steps that each turn take under 200 kB", async () => {
  const square = ["up", "right", "down", "left"];
  const recording = await record({}, ({ step }) => step < 130_000 ? square[step % 4] : "up");
  const text = formatReplay(recording, SOME_DAY);
  assert.ok(recording.result.steps > 130_000 && text.length < 200_000, `${text.length}`);
  assert.deepEqual(parseReplay(JSON.parse(text)).result, recording.result);
});

Deno.test("a seek in any direction lands where playing through does", async () => {
  const recording = await record({ size: "12x12" });
  const [through, jumping, random] = [
    new Playback(recording),
    new Playback(recording),
    Random.fromSeed(2),
  ];
  const positions = Array.from({ length: through.length + 1 }, (_, step) => {
    through.seek(step);
    return JSON.stringify(through.state.save());
  });
  assert.ok(positions.length > 3000);
  for (let seek = 0; seek < 100; seek++) {
    const step = seek % 2 ? random.below(positions.length) : Math.max(0, jumping.position - 1);
    jumping.seek(step);
    assert.equal(JSON.stringify(jumping.state.save()), positions[step]);
  }
});

Deno.test("a replay that was altered or cut off is refused, with the step", async () => {
  const text = formatReplay(await record({ size: "6x6", steps: "40" }), SOME_DAY);
  const changeStep = (document, step, action) => {
    const [old, track] = [Track.unpack(document.tracks[0]), new Track()];
    for (let at = 0; at < (action ? old.length : step); at++) {
      track.add(at === step ? action : old.at(at));
    }
    document.tracks[0] = track.pack();
  };
  const cases = [
    [(document) => changeStep(document, 0, "up"), /^step 0: the game differs/],
    [(document) => changeStep(document, 17, "upp"), /^step 17: expected "up"/],
    [(document) => changeStep(document, 25, null), /^step 25: the actions are cut off; 40 were/],
    [(document) => document.tracks[0].order += "a", /^step 40: the game is over/],
    [(document) => document.state.random[0]++, /^step 0: the first snapshot/],
    [(document) => document.result.scores[0] += 1, /^step 40: the result's scores/],
    [(document) => document.result.end = "full", /^step 40: the result's end is "full"/],
    [(document) => document.seats[0].name = "me", /checksum/],
  ];
  for (const [alter, message] of cases) {
    const document = JSON.parse(text);
    alter(document);
    assert.throws(() => parseReplay(document), { message });
    assert.throws(() => parseReplayUpTo(document, 3), { message });
  }
});

Deno.test("a look at an early step plays the replay only that far", async () => {
  const text = formatReplay(await record({ size: "6x6", steps: "40" }), SOME_DAY);
  const { checksum: _, ...fields } = JSON.parse(text);
  // Each checkpoint has four characters, so this spoils the one after step 20.
  const { marks } = fields.checkpoints;
  fields.checkpoints.marks = `${marks.slice(0, 84)}????${marks.slice(88)}`;
  const document = { ...fields, checksum: fingerprint(fields) };
  assert.equal(parseReplayUpTo(document, 19).result.steps, 40);
  assert.throws(() => parseReplayUpTo(document, 20), /step 20: the game differs/);
});

Deno.test("a replay opens with either way to confirm a fleet, and with a second window", async () => {
  const game = gameById("battleships");
  const reopen = async (confirm) => {
    const person = scripted((view, { state, seat }) =>
      view.layout === "unconfirmed"
        ? confirm(view)
        : state.legalActions(seat).findLast((action) => action.row >= 0)
    );
    const seats = [{ kind: "person", name: "A" }, { kind: "person", name: "B" }];
    const { match, recording } = startMatch(
      { game, settings: { ...game.options.initial, fleet: "classic" }, seats },
      1,
      [
        person,
        person,
      ],
    );
    assert.equal((await match.run()).fault, undefined);
    const { checksum: _, ...fields } = JSON.parse(formatReplay(recording(), SOME_DAY));
    // The last release wrote the seat of `join` so.
    fields.seats[1].kind = "window";
    const replay = parseReplay({ ...fields, checksum: fingerprint(fields) });
    assert.deepEqual(replay.seats.map(({ kind }) => kind), ["person", "person"]);
    assert.deepEqual(replay.result, match.result);
  };
  const inRows = ({ afloat }) => ({
    ships: afloat.map((length, ship) =>
      Array.from({ length }, (_, cell) => ({ row: 2 * ship, column: cell }))
    ),
  });
  for (const confirm of [() => "ready", inRows]) await reopen(confirm);
});
