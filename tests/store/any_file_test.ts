import assert from "node:assert/strict";
import { join } from "node:path";
import * as fc from "fast-check";
import { dialsFor } from "../../src/app/menus/dials.ts";
import { drawTitleScreen } from "../../src/app/menus/title_screen.ts";
import { sizeWarning } from "../../src/app/menus/window_size.ts";
import { fingerprint } from "../../src/engine/json_data.ts";
import { Playback } from "../../src/engine/playback.ts";
import { parseConfig } from "../../src/formats/config.ts";
import { formatDocument, parseDocument } from "../../src/formats/document.ts";
import { parseExchange } from "../../src/formats/exchange.ts";
import { header } from "../../src/formats/header.ts";
import { parseRanking, scoreLines, tablesOf } from "../../src/formats/ranking.ts";
import { formatReplay, parseReplay } from "../../src/formats/replay.ts";
import { parseSave } from "../../src/formats/save.ts";
import { GAMES } from "../../src/games/all.ts";
import { decodeText } from "../../src/platform/files.ts";
import { Menu } from "../../src/tui/menu.ts";
import { damaged, garbled, runs, unlessRefused, viaJson } from "../support/damage.ts";
import { seatCountsOf } from "../support/players.ts";
import { ROOT } from "../support/program.ts";
import { playOn, sampleGame, saveDocument, showState, SOME_DAY } from "../support/samples.ts";
import { scoreOf } from "../support/saved.ts";
import { draw, LOOKS } from "../support/screens.ts";

/** Whatever is made of `documents`, `read` refuses it or gives something that `use` can use. */
function holdsUp(name: string, count: number, documents: () => unknown[], read, use) {
  Deno.test(`${name}, however it is damaged, is refused or can be used`, async () => {
    const whole = documents();
    for (const document of whole) await use(read(document));
    const files = fc.oneof(
      { weight: 5, arbitrary: damaged(whole).map((document) => JSON.stringify(document)) },
      garbled(whole.map(formatDocument)),
    );
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(files, async (file) => {
        const value = await unlessRefused(() =>
          read(parseDocument(typeof file === "string" ? file : decodeText(file)))
        );
        outcomes.add(value === null);
        if (value !== null) await use(value);
      }),
      runs(count),
    );
    assert.equal(outcomes.size, 2, "some are accepted, and some refused");
  });
}

for (const game of GAMES) {
  const samples = seatCountsOf(game).map((count) => sampleGame(game, count));
  const saves = () => samples.flatMap(({ saves }) => saves.map(saveDocument));
  holdsUp(`a save of ${game.id}`, 400, saves, parseSave, playOn);

  const replays = () =>
    samples.map(({ recording }) => JSON.parse(formatReplay(recording, SOME_DAY)));
  // The checksum is made right again, or it would hide every other check.
  const readSealed = (document) =>
    parseReplay({ ...document, checksum: fingerprint({ ...document, checksum: undefined }) });
  holdsUp(`a replay of ${game.id}`, 40, replays, readSealed, (recording) => {
    const playback = new Playback(recording);
    playback.seek(Infinity);
    showState(game, playback.state, recording.log);
  });
}

holdsUp(
  "an exchange file",
  400,
  () => [JSON.parse(Deno.readTextFileSync(join(ROOT, "tests/fixtures/battleships/wide.json")))],
  parseExchange,
  playOn,
);

holdsUp(
  "a ranking",
  300,
  () => [{ ...header("ranking"), game: "snake", scores: [scoreOf("ANN", 3), scoreOf("界", 9)] }],
  parseRanking,
  ({ scores }) => {
    for (const [, rows] of tablesOf(GAMES[0], scores)) {
      assert.doesNotMatch(scoreLines(rows).join(), /NaN|\p{Cc}/u);
    }
  },
);

const fullConfig = () => {
  const all = (record, value) => Object.fromEntries(Object.keys(record).map((key) => [key, value]));
  const { theme, games } = parseConfig({});
  const sections = Object.entries(games).map(([id, { settings, keys, colours, glyphs }]) => {
    return [id, { options: settings, keys, colours: all(colours, "red"), glyphs }];
  });
  const top = { ...header("config"), ascii: false, name: "ANN", colours: all(theme, "#123") };
  return [viaJson({ ...top, ...Object.fromEntries(sections) })];
};

holdsUp("a config", 300, fullConfig, parseConfig, ({ theme, games }) => {
  for (const game of GAMES) {
    const { settings } = games[game.id];
    game.options.parse(settings);
    const stage = { look: LOOKS.colour };
    const arcade = { stage, preferences: () => games[game.id], hasDefaultOptions: () => false };
    const [dials, warningFor] = [
      dialsFor(arcade, game, arcade.preferences(game)),
      sizeWarning(arcade, game),
    ];
    const screen = {
      game,
      menu: new Menu(["PLAY"]),
      best: null,
      playKeys: dials,
      otherKeys: [],
      warningFor,
    };
    const paint = (canvas) => drawTitleScreen(canvas, screen);
    const rows = draw(80, 24, paint, { ...LOOKS.colour, theme }).rows();
    assert.doesNotMatch(rows.join(), /undefined|\p{Cc}/u);
  }
});

Deno.test("a game for one cannot name a second seat", () => {
  const { recording, saves } = sampleGame(GAMES[0], 1);
  const save = saveDocument(saves.at(-1)!);
  save.state.outcome.winner = 1;
  assert.throws(() => parseSave(save), /the winner is a seat that nobody holds/);
  const replay = formatReplay({ ...recording, log: [{ seat: 1, step: 0, text: "hi" }] }, SOME_DAY);
  assert.throws(() => parseReplay(JSON.parse(replay)), /a seat that nobody held/);
});
