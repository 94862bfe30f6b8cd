import assert from "node:assert/strict";
import { LOOKS } from "../../support/screens.ts";
import { AGAINST_BOT, sitAt } from "./seat.ts";
import { at, knownWar, lastStand } from "./wars.ts";

function after(digits, ageMs, war = knownWar()) {
  const seat = sitAt(war);
  seat.fire(digits, ageMs);
  return seat;
}

/** Rows `top` to `bottom` of the enemy's area, with the wire. */
function enemyArea({ frame }, top, bottom) {
  return frame().rows().slice(top, bottom + 1).map((row) => row.slice(39, 78).trimEnd());
}

Deno.test("a rocket flies, bursts, and leaves its mark", () => {
  assert.deepEqual(enemyArea(after("0113", 250), 5, 8), [
    "><    -     ···   -     -     -     -",
    "||             oo**",
    "><                 ►",
    "||    -     -     -     -     -     -",
  ]);
  assert.deepEqual(enemyArea(after("0122", 300), 9, 12), [
    "><",
    "||            KILL +15",
    "><    -     -  ██████   -     -     -",
    "||             ██████",
  ]);
  assert.deepEqual(enemyArea(after("0122", 450), 9, 13), [
    "><            KILL +15  +",
    "||            +        +",
    "><    -     -+   •!     -+    -     -",
    "||           +          +",
    "><            ++ +   +",
  ]);
  assert.equal(after("0122", 600).text(), after("0122", Infinity).text());
});

Deno.test("a shot is neither marked nor reported until it lands", () => {
  const [flying, landed] = [250, 550].map((ageMs) =>
    after("0122", ageMs).frame().rows().slice(3, 21)
  );
  assert.doesNotMatch(flying.join(), /!|KILL/);
  assert.match(landed.join(), /![^]*KILL, Sergeant/);
});

Deno.test("the header stays as it was until the shot lands, also one that ends a level", () => {
  for (const [digits, war] of [["0122", knownWar], ["0001", knownWar], ["0134", lastStand]]) {
    for (const seat of [0, 1]) {
      const header = ({ frame }) => frame(seat).rows().slice(0, 3);
      assert.deepEqual(header(after(digits, 250, war())), header(sitAt(war())));
      assert.notDeepEqual(header(after(digits, 350, war())), header(sitAt(war())));
    }
  }
});

Deno.test("a miss, a shot out of reach and a loss each have their word", () => {
  const field = (digits, seat) => after(digits, 400).frame(seat).rows().slice(3, 16).join();
  assert.match(field("0113", 0), / MISS /);
  assert.match(field("0035", 0), / OUT OF REACH /);
  assert.match(field("0122", 1), / LOST /);
  assert.match(field("0001", 1), / WOUNDED /);
});

Deno.test("the enemy's shot looks the same wherever its shooter stands", () => {
  for (let ageMs = 0; ageMs <= 600; ageMs += 50) {
    const frames = ["0122", "3422"].map((digits) => after(digits, ageMs));
    const [one, other] = frames.map(({ frame }) => frame(1, [80, 23], LOOKS.colour));
    assert.deepEqual([one.glyphs, one.fg, one.bg], [other.glyphs, other.fg, other.bg]);
    if (ageMs < 300) assert.match(one.rows().join(), /◄/);
  }
});

Deno.test("a level's last shot is played out before its summary", () => {
  assert.match(after("0134", 450, lastStand()).text(), /LEVEL 1 of 5[^]*KILL \+15/);
  assert.match(after("0134", 600, lastStand()).text(), /ANN TAKES LEVEL 1/);
});

Deno.test("keys count during a shot, and no frame is asked for after it", () => {
  const { press, play, frame } = sitAt(knownWar(), AGAINST_BOT);
  play([{ from: at(0, 1), to: at(0, 5) }, null], 100);
  press("up", "enter", "down");
  play([null, { from: at(0, 1), to: at(0, 5) }], 120);
  assert.equal(frame().redrawInMs, 30);
  assert.deepEqual(press("enter").action, { from: at(0, 0), to: at(1, 0) });
  assert.equal(after("0122", 600).frame().redrawInMs, Infinity);
  const still = after("0122", 0).frame(0, [80, 23], { ...LOOKS.plain, motion: false });
  assert.deepEqual(still.rows(), after("0122", Infinity).frame().rows());
});
