import assert from "node:assert/strict";
import { join } from "node:path";
import { newGame } from "botcade/engine";
import { floodFill, neighbours } from "botcade/snake";
import champion from "../../../bots/champion.ts";
import greedy from "../../../bots/greedy.ts";
import medium from "../../../bots/medium.ts";
import { gameById } from "../../../src/games/all.ts";
import { judge } from "../../../src/games/challenge.ts";
import { readReplay } from "../../../src/store/replays.ts";
import { ROOT } from "../../support/program.ts";
import { draw, LOOKS } from "../../support/screens.ts";
import { attemptWith, botPlayer } from "../../support/simulated_player.ts";

const snake = gameById("snake");
const stages = snake.ui.journey().flatMap(({ stages }) => stages);

function rowsOf(stage, look) {
  const settings = { ...snake.options.initial, ...stage.settings };
  const frame = snake.createScreen({ ...snake.ui.appearance, settings })({
    state: snake.start(settings, stage.seeds[0], ["person"]),
    seats: [{ name: "", kind: "person", here: false }],
    seat: 0,
    queued: () => [],
    ageOf: () => Infinity,
  });
  return draw(80, 23, frame.draw, look).rows();
}

Deno.test("the champion earns three stars on every stage", () => {
  assert.ok(stages.length >= 24);
  for (const stage of stages) {
    const { stars } = judge(stage, [attemptWith(snake, stage, botPlayer(champion))]);
    assert.equal(stars, 3, stage.title);
  }
});

Deno.test("bots that only know apples leave by the exit, also through portals", () => {
  for (const bot of [greedy, medium]) {
    for (const stage of [stages[0], stages[4], stages[6]]) {
      assert.equal(attemptWith(snake, stage, botPlayer(bot)).end, "cleared", stage.title);
    }
  }
});

Deno.test("every stage is one floor without dead ends, and fills 80x24", () => {
  for (const stage of stages) {
    const view = { ...newGame("snake", { options: stage.settings }).view(0), rivals: [] };
    const { width, height, walls, portals = [], me } = view;
    const floor = floodFill(view, me.head);
    assert.equal(floor.length + 1, width * height - walls.length - 2 * portals.length, stage.title);
    assert.deepEqual(floor.filter((cell) => neighbours(view, cell).length < 2), [], stage.title);
    assert.ok(rowsOf(stage, LOOKS.colour).some((row) => row.trim().length > 70), stage.title);
    assert.ok(stage.hint.length <= 54, stage.title);
  }
});

Deno.test("without colour, every twist has a glyph of its own", () => {
  const board = rowsOf(stages[23], { ...LOOKS.colour, depth: "none", ascii: true }).join("");
  for (const glyph of "PQX=") assert.ok(board.split("Crater")[1].includes(glyph), glyph);
  assert.match(board, /APPLES 0\/\d+ +STEPS 0\/\d+ \*\*\*/);
});

Deno.test("a stage that there is not, or a second snake on one, is refused", () => {
  assert.throws(() => newGame("snake", { options: { stage: 25 } }), /stage.*1.*24/);
  assert.throws(() => newGame("snake", { seats: 2, options: { stage: 1 } }), /played alone/);
});

Deno.test("a frozen replay with every twist still plays as it was recorded", () => {
  const path = join(ROOT, "tests", "fixtures", "formats", "replay-3", "snake-twists.json");
  const { result, state, settings, seed } = readReplay(path);
  assert.deepEqual([result.end, result.steps], ["cleared", 117]);
  assert.deepEqual(snake.start(settings, seed, ["bot"]).save(), state);
});
