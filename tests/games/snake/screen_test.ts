import assert from "node:assert/strict";
import { snake } from "../../support/games.ts";
import { colourCode } from "../../../src/tui/colour.ts";
import { Painter } from "../../../src/tui/painter.ts";
import { assertRows, contextOf, draw, key, LOOKS, screenOf } from "../../support/screens.ts";
import { coil, position, rules } from "../../support/snake.ts";
import { picture, pixelAt, placed, popupRect, screenFor, started, textOf } from "./screens.ts";

const { colours } = snake.ui.appearance;

const duel = () =>
  position("8x6", [
    { body: [[2, 0], [1, 0], [1, 1], [0, 1]], heading: "right" },
    { body: [[5, 5], [6, 5], [6, 4]], heading: "left" },
  ], [[2, 1], [4, 3]]);

Deno.test("without colour a character stands for two cells, and a head outranks an apple", () => {
  const view = rules.view(duel(), 0);
  assertRows(
    draw(
      20,
      6,
      (canvas) => screenOf(snake).draw(canvas, view, contextOf(snake, 2, { state: duel() })),
    ),
    [
      " Aa ANN      Bb BOB",
      "     ┌────────┐",
      "     │.:A     │",
      "     │    o   │",
      "     │     b: │",
      "     └────────┘",
    ],
  );
});

Deno.test("a held key does not fill the queue, and a reverse is not queued", () => {
  const [screen, view, queue] = [screenOf(snake), rules.view(duel(), 0), []];
  const table = contextOf(snake, 2, { state: duel(), queued: () => queue });
  for (const name of ["right", "left", "down", "down", "down", "up", "left", "up", "right"]) {
    const intent = screen.handle(key(name), view, table);
    if (intent !== null) queue.push(intent.action);
  }
  assert.deepEqual(queue, ["down", "left", "up"]);
  assert.deepEqual(screen.handle(key("W"), view, contextOf(snake, 2, { state: duel() })), {
    seat: 1,
    action: "up",
  });
});

Deno.test("with room and no colour, bodies are lines and heads are arrows", () => {
  const view = rules.view(duel(), 0);
  assertRows(
    draw(
      20,
      9,
      (canvas) => screenOf(snake).draw(canvas, view, contextOf(snake, 2, { state: duel() })),
    ),
    [
      " Aa ANN      Bb BOB",
      "┌─────────────────┐",
      "│   A━►           │",
      "│ ━━┛ o           │",
      "│                 │",
      "│         o       │",
      "│             ║   │",
      "│           ◄═B   │",
      "└─────────────────┘",
    ],
  );
});

const coiled = () => placed("40x40", [{ body: coil(40, 390), heading: "left" }], [[39, 39]]);

Deno.test("coils that lie side by side differ in shade, at every depth of colour", () => {
  for (const depth of ["true", "256", "16"] as const) {
    const frame = picture(screenFor(coiled()), { ...LOOKS.colour, depth });
    const shown = (x, y) => colourCode(pixelAt(frame, x + 20, y + 4), depth, "fg");
    for (let x = 1; x < 39; x++) {
      for (let y = 0; y < 8; y++) assert.notEqual(shown(x, y), shown(x, y + 1));
    }
    if (depth === "true") assert.ok(new Set([1, 2, 3, 4, 5].map((x) => shown(x, 0))).size > 2);
  }
});

Deno.test("a step repaints only the two ends of a long snake", () => {
  const [state, painter] = [coiled(), new Painter()];
  const before = picture(screenFor(state), LOOKS.colour);
  painter.paint(null, before);
  state.step([null]);
  const output = painter.paint(before, picture(screenFor(state), LOOKS.colour));
  assert.equal(output.match(/[▀▄ ]/g).length, 3);
});

Deno.test("with room there are gaps between coils, the tail tapers, and the head is round and has eyes", () => {
  const body = [[2, 2], [1, 2], [0, 2], [0, 1], [1, 1], [2, 1]];
  const frame = picture(
    screenFor(placed("10x10", [{ body, heading: "right" }], [[9, 9]])),
    LOOKS.colour,
    43,
  );
  const letters = { [colours.floor]: ".", [colours.head]: "H" };
  const rows = Array.from(
    { length: 9 },
    (_, y) =>
      Array.from({ length: 13 }, (_, x) => letters[pixelAt(frame, x + 2, y + 8)] ?? "#").join(""),
  );
  assert.deepEqual(rows, [
    ".............",
    "##########...",
    "###########..",
    "##########...",
    "###.....HHH..",
    "#######HHH#H.",
    "#######HHHHH.",
    "#######HHH#H.",
    "........HHH..",
  ]);
});

Deno.test("a board lies in the middle, between its figures; a wide one has them in its header", () => {
  for (const [width, height] of [[80, 23], [100, 30], [150, 45]]) {
    const text = textOf(screenFor(coiled(), { best: 500 }), LOOKS.plain, width, height);
    assert.match(
      text,
      /SCORE 387[^]*TIME +0:10[^]*LENGTH +390[^]*FILLED +24%[^]*BEST 500.*\n +━+·/,
    );
    const header = text.split("\n").find((row) => row.includes("SCORE"));
    assert.ok(Math.abs(header.indexOf("SCORE") - (width - header.trimEnd().length)) <= 1);
  }
  const [header] = picture(screenFor(started(1, { level: "temple" }), { best: 9 })).rows();
  assert.match(header, /SCORE 0 +BEST 9 +TIME 0:00 +LENGTH 3 +Temple, speed 3/);
});

Deno.test("at 80 columns a duel's sides are thin lines, or arrows where they are open", () => {
  for (const look of Object.values(LOOKS)) {
    const sides = (edges) =>
      picture(screenFor(started(2, { edges })), look).rows().slice(6, 10)
        .map((row) => row[0] + row[79]);
    assert.deepEqual(sides("wall"), ["▏▕", "▏▕", "▏▕", "▏▕"]);
    assert.deepEqual(sides("wrap"), ["  ", "←→", "  ", "  "]);
  }
});

Deno.test("an edge is open only where a level has floor on both sides", () => {
  const level = ["start", "##########", "#      ###", "# @      #", "#        #", "#        #"]
    .concat("##       #", "##       #", "##########", "end").join("\n");
  const screen = screenFor(started(1, { level, edges: "wrap" }));
  assertRows(picture(screen, LOOKS.plain, 10, 6), [
    "SCORE 0  …",
    "┌─··↑··──┐",
    "·.a →o ▀:·",
    "←  YOU   →",
    "│█       │",
    "└─··↓··──┘",
  ]);
});

Deno.test("all four open edges are marked, on a board of any height", () => {
  for (const size of ["76x19", "76x20", "9x9", "19x19"]) {
    for (const look of Object.values(LOOKS)) {
      assert.match(
        textOf(screenFor(started(1, { size, edges: "wrap" })), look),
        /·↑·[^]*←.*→[^]*·↓·/,
      );
    }
  }
});

Deno.test("a ghost shows on bare floor only, with its score", () => {
  const state = placed("40x40", [{ body: [[5, 4], [4, 4], [3, 4]], heading: "right" }], [[7, 4]]);
  const body = [8, 7, 6, 5, 4, 3, 2].map((x) => [x, 4]);
  const ghost = placed("40x40", [{ body, heading: "right" }], [[0, 0]]);
  assert.match(textOf(screenFor(state, { ghost })), /│ {2}~''A~\*~ [^]*GHOST 4/);
  const [alone, raced] = [{}, { ghost }].map((more) =>
    picture(screenFor(state, more), LOOKS.colour)
  );
  const changed = [1, 2, 3, 4, 5, 6, 7, 8, 9]
    .filter((x) => pixelAt(alone, x + 20, 8) !== pixelAt(raced, x + 20, 8));
  assert.deepEqual(changed, [2, 6, 8]);
});

Deno.test("the summary speaks to a person alone at the keyboard, and names anyone else", () => {
  const crash = (turns) => {
    const state = placed("20x20", [
      { body: [[5, 0], [4, 0], [3, 0]], heading: "right" },
      { body: [[6, 1], [5, 1], [4, 1], [3, 1]], heading: "right" },
    ], [[19, 19]]);
    state.step(turns);
    return state;
  };
  const summary = (turns, people) => screenFor(crash(turns), { people }).summary();
  assert.deepEqual(summary(["up", null], [0]), ["You hit the wall."]);
  assert.deepEqual(summary(["up", null], [0, 1]), ["ANN hit the wall."]);
  assert.deepEqual(summary(["down", null], [0]), ["You ran into BOB."]);
  assert.deepEqual(summary(["down", null], [1]), ["ANN hit you."]);
  assert.deepEqual(summary([null, "up"], [0]), ["They ran into each other."]);
});

Deno.test("the countdown goes beside a narrow board, and pop-ups off the heads and apples of a wide one", () => {
  assert.deepEqual(popupRect(screenFor(coiled())), { x: 63, y: 9, width: 16, height: 14 });
  for (let y = 2; y < 40; y += 5) {
    const state = placed("80x40", [
      { body: [[39, y], [38, y], [37, y]], heading: "right" },
      { body: [[41, y], [42, y], [43, y]], heading: "left" },
    ], [[40, 20], [60, 9]]);
    const covered = ({ x, y, width, height }) =>
      picture(screenFor(state)).rows().slice(y, y + height).map((row) => row.slice(x, x + width));
    const { x, y: top, width, height } = popupRect(screenFor(state));
    const countdown = { x: x + width / 2 - 8, y: top + height / 2 - 2, width: 16, height: 4 };
    assert.doesNotMatch(covered(countdown).join(), /[AaBbo*]/);
    state.step([null, null]);
    assert.doesNotMatch(covered(popupRect(screenFor(state))).join(), /[AaBbo*]/);
  }
});
