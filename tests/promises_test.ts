/** What has been released must keep working. Add to this file and its fixtures; change neither. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { loadGame } from "botcade/engine";
import { Playback } from "../src/engine/playback.ts";
import { VERSIONS } from "../src/formats/header.ts";
import { formatReplay } from "../src/formats/replay.ts";
import { formatSave } from "../src/formats/save.ts";
import { GAMES } from "../src/games/all.ts";
import { readConfig } from "../src/store/config.ts";
import { readScores } from "../src/store/rankings.ts";
import { readReplay } from "../src/store/replays.ts";
import { readSave } from "../src/store/saves.ts";
import { botcade, ROOT, scratch } from "./support/program.ts";

const FIXTURES = join(ROOT, "tests", "fixtures");
const frozen = (...path) => join(FIXTURES, "formats", ...path);

/** The samples in tests/fixtures/bots use all of these, and every exported type. */
const EXPORTS = {
  snake:
    "DIRECTIONS asRival copyBoard floodFill fromPicture mark neighbours nextCell safeMoves shortestPath",
  battleships: "cellsWith mark neighbours openCells",
  battlefield: "RANKS WEAPONS mark openCells reaches shooters",
  cube: "WALLS mark matchingPresses tileAt",
  tictactoe: "freeCells mark moveValue place winnerOf winningCells",
  battlesnake: "DIRECTIONS floodFill fromPicture mark nextCell safeMoves shortestPath simulate",
};

Deno.test("every version of every format has its fixtures", () => {
  const wanted = Object.entries(VERSIONS)
    .flatMap(([kind, newest]) =>
      Array.from({ length: newest }, (_, index) => `${kind}-${index + 1}`)
    );
  assert.deepEqual([...Deno.readDirSync(frozen())].map(({ name }) => name).sort(), wanted.sort());
});

Deno.test("the sample bots still type-check", async () => {
  const args = ["check", "-q", join(FIXTURES, "bots")];
  const { success, stderr } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
});

for (const game of GAMES) {
  const { id } = game;
  Deno.test(`botcade/${id} exports what was promised, and no more by accident`, async () => {
    assert.equal(Object.keys(await import(`botcade/${id}`)).join(" "), EXPORTS[id]);
  });

  Deno.test(`the sample ${id} bot still plays the game of its frozen replay`, async () => {
    using folder = scratch();
    const { seed, seats, settings, result, log } = readReplay(
      frozen("replay-1", `${id}.json`),
    );
    const { err, json } = await botcade(
      folder,
      ...["auto", "--json", "--move-ms", "20000", "--seed", `${seed}`],
      ...seats.flatMap(({ bot }, seat) => [seat === 0 ? "--bot" : "--vs", bot]),
      ...Object.entries(settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]),
    );
    assert.deepEqual(
      json(),
      [{ game: id, seed, bots: seats.map(({ bot }) => bot), ...result }],
      err,
    );
    assert.ok(result.end !== "fault" && err.includes(log[0].text));
  });

  Deno.test(`a version 1 save of ${id} opens whole: the middle of that replay`, () => {
    const saved = readSave(frozen("save-1", `${id}.json`));
    const playback = new Playback(readReplay(frozen("replay-1", `${id}.json`)));
    playback.seek(playback.length >> 1);
    assert.deepEqual(saved.restored.save(), playback.state.save());
    assert.deepEqual(saved.seats[0], { kind: "person", name: "Zoë 李" });
  });
}

Deno.test("version 2 saves and replays open whole, without their level's file", () => {
  for (const [name, seats, walls] of [["level", 1, 10], ["party", 3, 248]]) {
    const saved = readSave(frozen("save-2", `snake-${name}.json`));
    const playback = new Playback(readReplay(frozen("replay-2", `snake-${name}.json`)));
    playback.seek(playback.length >> 1);
    assert.deepEqual(saved.restored.save(), playback.state.save());
    assert.deepEqual([saved.seats.length, saved.restored.view(0).walls.length], [seats, walls]);
  }
});

Deno.test("a version 3 save keeps a seat that has resigned out of the game", async () => {
  const { default: sums } = await import("./fixtures/formats/save-3/sums.js");
  const game = loadGame(JSON.parse(Deno.readTextFileSync(frozen("save-3", "sums.json"))), sums);
  const movers = [];
  while (game.outcome === null) {
    movers.push(...game.toAct);
    game.step([0, 1, 2].map((seat) => game.toAct.includes(seat) ? 1 : null));
  }
  assert.deepEqual([movers, game.outcome.ranks[1]], [[2, 0, 2, 0, 2], 2]);
});

Deno.test("a version 3 replay ends by its concession", () => {
  const { end, ranks, concessions } = readReplay(frozen("replay-3", "tictactoe.json")).result;
  assert.deepEqual([end, ranks], ["resigned", [0, 1]]);
  assert.deepEqual(concessions, [{ seats: [1], step: 3, cause: "resigned" }]);
});

Deno.test("version 3 replays hold Snail Mode, and a served game that its snake did not see out", () => {
  const played = readReplay(frozen("replay-3", "battlesnake-snail.json"));
  assert.deepEqual([played.settings.map, played.result.steps], ["snail_mode", 20]);
  const { steps, ranks, end } = readReplay(frozen("replay-3", "battlesnake-served.json")).result;
  assert.deepEqual([steps, ranks, end], [2, [1, 1, 3, 0], "unknown"]);
});

Deno.test("version 3 replays hold a brawl with its deaths, and a stage of the journey", () => {
  const { steps, deaths } = readReplay(frozen("replay-3", "snake-brawl.json")).result;
  assert.deepEqual([steps, deaths], [141, [null, "wall", "rival"]]);
  const { settings, result } = readReplay(frozen("replay-3", "snake-stage.json"));
  assert.deepEqual([settings.stage, result.end, result.steps], ["21", "cleared", 181]);
});

Deno.test("inspect knows the files of a league, a tuning, a bot and a guest", async () => {
  using folder = scratch();
  const files = { league: "league.json", tuning: "run.json", bot: "bot.json", guest: "owner.json" };
  for (const [kind, name] of Object.entries(files)) {
    const { json } = await botcade(folder, "inspect", frozen(`${kind}-1`, name), "--json");
    assert.equal(json()[0].kind, kind);
  }
});

Deno.test("a save or a replay of any version is written in the newest", () => {
  const versions = (folder, name) => {
    const saved = readSave(frozen(`save-${folder}`, name));
    const replay = readReplay(frozen(`replay-${folder}`, name));
    return [formatSave(saved, saved.savedAt), formatReplay(replay, saved.savedAt)]
      .map((text) => JSON.parse(text).version);
  };
  for (
    const [folder, name] of [[1, "snake.json"], [1, "battleships.json"], [2, "snake-level.json"]]
  ) {
    assert.deepEqual(versions(folder, name), [VERSIONS.save, VERSIONS.replay]);
  }
});

Deno.test("a released save's second window is a remote seat, and is written as it was", () => {
  const saved = readSave(frozen("save-1", "tictactoe.json"));
  assert.deepEqual(saved.seats[1], { kind: "person", name: "PLAYER 2", isRemote: true });
  const seatsIn = (text) => JSON.parse(text).seats;
  assert.deepEqual(seatsIn(formatSave(saved, saved.savedAt)), seatsIn(saved.origin.text));
});

Deno.test("version 1 rankings open whole, in the tables that new scores go to", () => {
  const games = GAMES.filter(({ ui }) => ui.ranking !== null);
  using folder = scratch();
  const found = [];
  for (const game of games) {
    folder.write(
      `rankings/${game.id}.json`,
      Deno.readFileSync(frozen("ranking-1", `${game.id}.json`)),
    );
    const scores = readScores(folder.path, game);
    // The released Cube always showed its hints.
    const released = game.id === "cube" ? { hints: "on" } : {};
    assert.equal(scores[0].table, game.ui.ranking.table({ ...game.options.initial, ...released }));
    found.push(...scores.map(({ name, score }) => `${name} ${score}`));
  }
  assert.deepEqual(found, ["李小龙 1597", "Ada 71", "Zoë 12", "Ada 12345"]);
});

Deno.test("a version 1 config opens whole", () => {
  const { warnings, ascii, name, theme, games } = readConfig(frozen("config-1"));
  assert.deepEqual([warnings, ascii, name, theme.accent & 0xffffff], [[], true, "Ada", 0xff8800]);
  const { snake, battleships, cube, tictactoe } = games;
  assert.deepEqual(
    [
      snake.settings.steps,
      snake.keys.up2,
      battleships.keys.fire,
      cube.keys.tile5,
      tictactoe.settings.mark2,
    ],
    ["900", ["z"], [" "], ["a"], "ghost"],
  );
});

Deno.test("botcade/engine and botcade/game export what was promised, and no more", async () => {
  const namesIn = async (module) => Object.keys(await import(module)).join(" ");
  assert.equal(await namesIn("botcade/engine"), "loadGame loadReplay newGame playGame");
  assert.equal(await namesIn("botcade/game"), "defineGame rgb seatColour tileGrid");
});
