import assert from "node:assert/strict";
import random from "../../../bots/battlefield/random.ts";
import { shotLine } from "../../../src/games/battlefield/ui/captions.ts";
import { spansWidth } from "../../../src/tui/canvas.ts";
import { THEME } from "../../../src/tui/look.ts";
import { battlefield } from "../../support/games.ts";
import { draw, LOOKS } from "../../support/screens.ts";
import { AGAINST_BOT, sitAt } from "./seat.ts";
import { at, knownWar, lastStand, nearlyDecidedWar, newWar, playOn } from "./wars.ts";

const { rules } = battlefield;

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
  assert.match(text(0), /ANN's General, bazooka → 3,4: KILL, General, \+15/);
  assert.match(text(1), /ANN's General, bazooka → 3,4: LOST, your General/);
  for (const result of ["out of reach", "blasted", "miss", "hit", "kill"]) {
    const shot = {
      ...war.shots[0],
      rank: "sergeant",
      victim: "sergeant",
      result,
      points: 22,
      bonus: 10,
    };
    for (const isIncoming of [false, true]) {
      assert.ok(spansWidth(shotLine(shot, "W".repeat(16), isIncoming, THEME)) < 80);
    }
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

Deno.test("the front lines face each other, and soldiers are figures with their letters", () => {
  const { frame } = sitAt(knownWar());
  assert.deepEqual(frame().rows().slice(3, 7).map((row) => row.trimEnd()), [
    "     5     4     3     2     1     0         0     1     2     3     4     5",
    "                     o  S  o  G  o  C  ||",
    "0    ·     ·     ·  /|--  /|==> /|-    ><    -     -     -     -     -     -   0",
    "                    / \\ s2/ \\ b2/ \\ p3 ||",
  ]);
  assert.match(frame(0, [80, 23], LOOKS.colour).rows().slice(4, 7).join(), /S[^]*G[^]*C[^]*▀/);
});

Deno.test("a loss and a kill differ in glyph and in colour, in every look and size", () => {
  const { fire, frame } = sitAt(knownWar());
  fire("0134");
  for (const look of Object.values(LOOKS)) {
    for (const size of [[80, 23], [140, 43]]) {
      const [kill, loss] = ["target", "own"].map((side, seat) => {
        const shown = frame(seat, size, look);
        const cells = [...shown.glyphs.keys()].filter((index) =>
          shown.targetAt(index % size[0], Math.floor(index / size[0]))?.join() === `${side},3,4`
        );
        return { text: cells.map((index) => shown.glyphs[index]).join(""), bg: shown.bg[cells[0]] };
      });
      assert.match(kill.text, /!/);
      assert.match(loss.text, /^[^!]*[†#][^!]*$/);
      assert.notEqual(kill.bg, loss.bg);
    }
  }
});

Deno.test("the arrows and Enter choose a shooter, a weapon and a target", () => {
  const { press, prompt } = sitAt(knownWar());
  const steps = [
    ["up", /Corporal 0,0, pistol, 3 rounds *$/],
    ["left", /General 0,1, bazooka/],
    ["down", /Corporal 1,1/],
    ["up", /General 0,1, bazooka/],
    [" ", /General 0,1, shotgun, 2 rounds/],
    ["enter", /shotgun, 2 rounds → 0,0 in reach/],
    ["left", /→ 0,0/],
    ["right", /→ 0,1/],
    ["backspace", /shotgun, 2 rounds *$/],
    ["enter", /→ 0,1/],
    ["down", /→ 1,1/],
  ];
  for (const [key, expected] of steps) {
    assert.equal(press(key), null);
    assert.match(prompt(), expected);
  }
  assert.deepEqual(press("enter").action, { from: at(0, 1), to: at(1, 1), weapon: "shotgun" });
});

Deno.test("the cursor visits every soldier who can fire, and leaves one who has fallen", () => {
  const war = knownWar();
  const { press, prompt, play } = sitAt(war);
  press("up");
  play([{ from: at(0, 1), to: at(0, 5) }, null]);
  play([null, { from: at(0, 1), to: at(0, 0) }]);
  const visited = Array.from({ length: 12 }, () => [/\d,\d/.exec(prompt())[0], press("right")][0]);
  assert.equal(new Set(visited).size, 11);
  assert.ok(!visited.includes("0,0"));
});

Deno.test("an arrow goes on from a typed soldier, and the words work while aiming", () => {
  const { press, type, enter, prompt } = sitAt(knownWar());
  type("32");
  press("right");
  assert.match(prompt(), /Sergeant 3,2, shotgun, 2 rounds → 1,0 in reach/);
  assert.deepEqual(enter("help"), { command: "help" });
  assert.deepEqual(press("enter").action, { from: at(3, 2), to: at(1, 0) });
});

Deno.test("the Enter that hands a window over chooses nothing", () => {
  const { press, prompt, play } = sitAt(knownWar());
  play([press("up", "enter", "enter").action, null]);
  assert.equal(press("enter", "enter"), null);
  play([null, { from: at(0, 1), to: at(0, 5) }]);
  assert.match(prompt(), /Corporal 0,0, pistol, 2 rounds *$/);
});

Deno.test("a decided war's summary offers to end it, also out of turn", () => {
  const { war, digits } = nearlyDecidedWar();
  const { fire, press, play, waits, text, summary } = sitAt(war, AGAINST_BOT);
  fire(digits);
  assert.ok(waits());
  assert.match(text(), /THE WAR IS DECIDED[^]*> 1 +ON TO LEVEL 4 +2 +END THE WAR/);
  const { action } = press("right", "enter");
  assert.ok(!waits(), "the arcade plays no action while the screen waits");
  assert.ok(battlefield.mayGiveEarly(rules.view(war, 0), action));
  play([null, random.move(rules.view(war, 1))]);
  play([action, null]);
  assert.match(text(), /LEVEL 3 of 5 +THE WAR IS OVER[^]*ANN +WON \d+ +WON \d+ +WON \d+/);
  assert.deepEqual(summary(), ["You took 3 levels to 0", "Decided after level 3"]);
});

Deno.test("a decided war's summary takes the number of a button", () => {
  for (const [digit, action] of [["1", undefined], ["2", { personOnly: "end war" }]]) {
    const { war, digits } = nearlyDecidedWar();
    const { fire, press, waits } = sitAt(war, AGAINST_BOT);
    fire(digits);
    assert.deepEqual([press(digit)?.action, waits()], [action, false]);
  }
});

Deno.test("END is refused while the war is open, and out of turn in a shared window", () => {
  const { war, digits } = nearlyDecidedWar();
  const { fire, enter, text } = sitAt(war);
  assert.match(enter("end").refusal, /not decided/);
  fire(digits);
  assert.match(enter("end").refusal, /your own turn/);
  assert.deepEqual([0, 1].map((seat) => text(seat).includes("END THE WAR")), [false, true]);
  assert.deepEqual(enter("End", 1), { seat: 1, action: { personOnly: "end war" } });
});

Deno.test("the end gives its reason in short lines, and leaves room for the pop-up", () => {
  const { fire, summary } = sitAt(lastStand(1), AGAINST_BOT);
  fire("0134");
  assert.deepEqual(summary(), ["You wiped out the enemy"]);
  for (const levels of [1, 2, 3, 4, 5]) {
    const seat = sitAt(playOn(newWar(levels, levels), [random, random]));
    assert.ok(seat.summary().length > 0 && seat.summary().every((line) => line.length <= 26));
    const { width, height } = seat.popupArea();
    assert.ok(width >= 60 && height >= 6);
    const rows = seat.frame().rows();
    assert.equal(rows.slice(-height).join("").trim(), "");
    assert.match(rows.join("\n"), new RegExp(`!.*[^]*Level ${levels} +Points`));
  }
});

Deno.test("in 256 colours the grounds are green and brown, each in two shades", () => {
  const { bg, glyphs } = sitAt(knownWar()).frame(0, [80, 23], { ...LOOKS.colour, depth: "256" });
  const groundsUnder = (glyph) =>
    new Set(
      glyphs.flatMap((each, i) =>
        each === glyph && i >= 4 * 80 && i < 16 * 80 ? [bg[i] & 0xffffff] : []
      ),
    );
  assert.deepEqual(groundsUnder("·"), new Set([0x005f00, 0x008700]));
  assert.deepEqual(groundsUnder("-"), new Set([0x5f5f00, 0x875f00]));
});

Deno.test("behind the hand-over screen the cursor stays, and a command can still be typed", () => {
  const seat = sitAt(knownWar(), { isHidden: true });
  const before = seat.text();
  seat.press("down", "right", "enter");
  assert.equal(seat.text(), before);
  assert.ok(seat.enter("0122").action);
});
