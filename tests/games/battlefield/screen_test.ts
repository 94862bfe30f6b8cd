import assert from "node:assert/strict";
import random from "../../../bots/battlefield/random.ts";
import { battlefield } from "../../../src/games/battlefield/mod.ts";
import { rules } from "../../../src/games/battlefield/rules/mod.ts";
import { shotLine } from "../../../src/games/battlefield/ui/captions.ts";
import { spansWidth } from "../../../src/tui/canvas.ts";
import { THEME } from "../../../src/tui/look.ts";
import { contextOf, draw, justNow, key, screenOf } from "../../support/screens.ts";
import { at, knownWar, lastStand, newWar, playOn } from "./wars.ts";

function sitAt(war, changes = {}) {
  const screen = screenOf(battlefield);
  const events = [];
  const play = (actions) => events.push(...justNow(rules.step(war, actions), Infinity));
  const shown = (seat) => [
    rules.view(war, seat),
    contextOf(battlefield, 2, { seat, events, ...changes }),
  ];
  const send = (input, seat = 0) => screen.handle(input, ...shown(seat));
  const type = (text, seat = 0) => [...text].forEach((letter) => send(key(letter), seat));
  const enter = (text, seat = 0) => (type(text, seat), send(key("enter"), seat));
  const frame = (seat = 0, [width, height] = [80, 23]) =>
    draw(width, height, (canvas) => screen.draw(canvas, ...shown(seat)));
  return {
    send,
    type,
    enter,
    frame,
    text: (seat = 0) => frame(seat).rows().join("\n"),
    waits: (seat = 0) => screen.waits(...shown(seat)),
    play,
    fire: (text) => play([enter(text).action, null]),
  };
}

Deno.test("0134 fires from row 0, column 1 at row 3, column 4", () => {
  const war = knownWar();
  const { enter, fire } = sitAt(war);
  const action = { from: at(0, 1), to: at(3, 4) };
  for (const text of ["0134", "0 1 3 4", " 0,1, 3,4 "]) {
    assert.deepEqual(enter(text), { seat: 0, action });
  }
  assert.deepEqual(enter("0134 s").action, { ...action, weapon: "shotgun" });
  fire("0134");
  assert.equal(rules.view(war, 0).target[3][4], "killed");
});

Deno.test("a mistyped command says what was wrong, and an empty line does nothing", () => {
  const { enter } = sitAt(knownWar());
  assert.match(enter("013").refusal, /four digits, not 3/);
  assert.match(enter("01345").refusal, /four digits, not 5/);
  assert.match(enter("01x4").refusal, /four digits; found "X4"/);
  assert.match(enter("0134q").refusal, /P, S or B, not "Q"/);
  assert.match(enter("puase").refusal, /Did you mean PAUSE/);
  assert.match(enter("fire").refusal, /not an attack, nor PAUSE, STAT/);
  assert.equal(enter(""), null);
});

Deno.test("the words work in any letter case, out of turn too", () => {
  const { enter } = sitAt(knownWar());
  assert.deepEqual(
    ["Pause", "HELP", "quit", "eXit"].map((word) => enter(word, 1).command),
    ["pause", "help", "exit", "exit"],
  );
});

Deno.test("STAT gives both sides' losses, health, points and the arsenal", () => {
  const { enter, fire } = sitAt(knownWar());
  fire("0201");
  const [mine, theirs] = [0, 1].map((seat) => {
    const { page } = enter("stat", seat);
    return draw(80, 23, (canvas) => page.draw(canvas, 0)).rows().join("\n");
  });
  assert.match(
    mine,
    /Enemies killed +0[^]*Enemies wounded +1[^]*Points +12 [^]*4 pistols with 12 rounds/,
  );
  assert.match(theirs, /Own dead +0[^]*Own wounded +1[^]*Health +17 of 19/);
});

Deno.test("the preview marks the shooter, its rounds, its reach and the target", () => {
  const { type, text, frame } = sitAt(knownWar());
  type("00");
  assert.match(text(), /\[C\]/);
  assert.equal(text().match(/\(-\)/g).length, 6);
  type("34");
  assert.match(text(), /\[-\]/);
  assert.match(frame().rows()[21], /0034_ +Corporal 0,0, pistol, 3 rounds → 3,4 OUT OF REACH/);
  type("s");
  assert.match(frame().rows()[21], /A Corporal cannot take a shotgun/);
});

Deno.test("both players see what a shot did, within 80 columns", () => {
  const war = knownWar();
  const { fire, text } = sitAt(war);
  fire("0134");
  for (const seat of [0, 1]) {
    assert.match(text(seat), /ANN's General, bazooka → 3,4: KILL, General, \+15/);
  }
  for (const result of ["out of reach", "blasted", "miss", "hit", "kill"]) {
    const shot = {
      ...war.shots[0],
      rank: "sergeant",
      victim: "sergeant",
      result,
      points: 22,
      bonus: 10,
    };
    assert.ok(spansWidth(shotLine(shot, "W".repeat(16), THEME)) < 80);
  }
});

Deno.test("every cell of every level can be clicked at every size, and two clicks fire", () => {
  const war = newWar();
  for (const level of [1, 2, 3, 4, 5]) {
    playOn(war, [random, random], 0, () => war.level === level);
    const { frame, send } = sitAt(war);
    const { rows, columns, soldiers: [{ place }] } = rules.view(war, 0);
    for (const size of [[80, 23], [160, 49], [200, 59]]) {
      const shown = frame(0, size);
      const targets = shown.glyphs.map((_, i) =>
        shown.targetAt(i % size[0], Math.floor(i / size[0]))
      );
      assert.equal(new Set(targets.filter(Boolean)).size, 2 * rows * columns);
      assert.match(
        shown.rows().slice(0, 3).join(),
        new RegExp(`LEVEL ${level}.*to fire.*HEALTH.*HEALTH`),
      );
    }
    const click = (...target) => send({ type: "click", target });
    assert.match(click("target", 1, 2).refusal, /First click the soldier/);
    assert.equal(click("own", place.row, place.column), null);
    assert.deepEqual(click("target", 1, 2).action, { from: place, to: at(1, 2) });
  }
});

Deno.test("a level's summary waits for each player, and the words work meanwhile", () => {
  const { fire, waits, text, enter } = sitAt(lastStand());
  fire("0134");
  assert.match(text(), /LEVEL 1 of 5[^]*ANN TAKES LEVEL 1[^]*wiped out[^]*KILL, General/);
  assert.deepEqual(enter("pause"), { command: "pause" });
  assert.match(enter("0134").refusal, /Enter to go on/);
  assert.ok(waits());
  assert.equal(enter(""), null);
  assert.deepEqual([waits(0), waits(1)], [false, true]);
  assert.match(text(), /LEVEL 2 of 5/);
});

Deno.test("between bots the summary stays until the next shot", () => {
  const war = lastStand();
  const { waits, play } = sitAt(war, {
    seats: Array(2).fill({ name: "BOT", kind: "bot", here: false }),
  });
  assert.ok(!waits());
  play([{ from: at(0, 1), to: at(3, 4) }, null]);
  assert.ok(waits());
  playOn(war, [random, random], 0, () => war.shots.length > 0);
  assert.ok(!waits());
});
