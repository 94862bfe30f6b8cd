import assert from "node:assert/strict";
import { join } from "node:path";
import champion from "../../bots/battlefield/champion.ts";
import { battlefield as battlefieldSpec } from "../support/games.ts";
import { gameById } from "../../src/games/all.ts";
import { listSaves, SaveSlot } from "../../src/store/saves.ts";
import { knownWar, lastStand, nearlyDecidedWar } from "../games/battlefield/wars.ts";
import { LocalWindow } from "../support/local_window.ts";
import { scratch } from "../support/program.ts";
import { LOOKS } from "../support/screens.ts";
import { KEYS, windowTest } from "../support/window.ts";

const { rules } = battlefieldSpec;

const battlefield = gameById("battlefield");

const { enter } = KEYS;
/** The arcade drops keys that are typed too far ahead. */
const SHOTS_AHEAD = 40;

async function saveWar(folder, war, second = "person") {
  const bot = second === "bot" ? "battlefield/medium" : undefined;
  const seats = [{ kind: "person", name: "ANN" }, {
    kind: bot ? "bot" : "person",
    name: "BOB",
    bot,
    isRemote: second === "window",
  }];
  const saved = { game: battlefield, settings: { levels: "5" }, seats, state: rules.save(war) };
  await new SaveSlot(folder.data, battlefield, null).write(saved);
}

function savedWar(folder) {
  const saves = listSaves(folder.data, battlefield);
  assert.equal(saves.length, 1);
  return rules.load(saves[0].saved.state, { levels: 5 });
}

async function load(term) {
  await term.pick("LOAD");
  await term.see("ANN vs BOB");
  term.type(enter);
}

async function takeOver(term, name) {
  await term.see(`${name}, it is your turn`);
  assert.ok(!term.shows("Arsenal"));
  term.type(enter);
  await term.see("HEALTH");
}

async function catchUp(term) {
  term.type("stat", enter);
  await term.see("STAT:");
  term.type(enter);
  await term.seeNo("STAT:");
}

windowTest("a whole war in one window, from the menu to the end screen", async () => {
  using folder = scratch();
  await using term = LocalWindow.play(folder, "battlefield", { look: LOOKS.plain });
  await term.pick("MULTI-PLAYER");
  await term.pick("ONE WINDOW", "FULL WAR");
  await term.see("What is your name?");
  term.type("ANN", enter, "BOB", enter);
  await term.pick("START");
  await takeOver(term, "ANN");
  // The save tells the test where the armies stand, so that it can follow the war on a copy.
  term.type("pause", enter);
  await term.see("Saved.");
  const war = savedWar(folder);
  await term.pick("RESUME");
  const read = [0, 0];
  while (true) {
    const { level, turn } = war;
    if (read[turn] < level - 1) {
      await term.see(new RegExp(`LEVEL ${level - 1} IS OVER|THE WAR IS DECIDED`));
      term.type(enter);
    }
    const attack = champion.move(rules.view(war, turn));
    term.type(attack.from.row, attack.from.column, attack.to.row, attack.to.column, enter);
    rules.step(war, [attack, attack]);
    if (rules.outcome(war) !== null) break;
    read[turn] = war.results.length;
    if (war.level > level) {
      await term.see(new RegExp(`LEVEL ${level} IS OVER|THE WAR IS DECIDED`));
      term.type(enter);
    }
    if (war.turn !== turn) term.type(enter, enter);
    if (war.step % SHOTS_AHEAD === 0) await catchUp(term);
  }
  await term.skipTo("PLAY AGAIN");
  const { winner } = rules.outcome(war);
  assert.ok(term.shows(winner === null ? "A DRAW" : `${["ANN", "BOB"][winner]} WINS`));
  assert.match(term.text, new RegExp(`ANN .*\\d +${rules.scores(war)[0]}\\b`));
  assert.deepEqual(listSaves(folder.data, battlefield), []);
});

windowTest("PAUSE between two levels saves the next one, unplayed", async () => {
  using folder = scratch();
  await saveWar(folder, lastStand());
  await using term = LocalWindow.play(folder, "battlefield");
  await load(term);
  await takeOver(term, "ANN");
  term.type("0134", enter);
  await term.see("ANN TAKES LEVEL 1");
  term.type("Pause", enter);
  await term.see("Saved.");
  const { level, turn, shots, results } = savedWar(folder);
  assert.deepEqual([level, turn, shots, results.map(({ winner }) => winner)], [2, 1, [], [0]]);
  await term.pick("EXIT");
  await load(term);
  await takeOver(term, "BOB");
  await term.see(/LEVEL 2 of 5 +BOB to fire +LEVELS WON 0 : 1/);
});

windowTest("a refusal costs nothing, the mouse fires, and words work in a hand-over", async () => {
  using folder = scratch();
  await saveWar(folder, knownWar());
  await using term = LocalWindow.play(folder, "battlefield");
  await load(term);
  await takeOver(term, "ANN");
  term.type("0000s", enter);
  await term.until(() => term.rows[22].includes("A Corporal cannot take a shotgun"));
  term.click(term.find("b2"));
  await term.see("General 0,1, bazooka, 2 rounds");
  term.click(term.find("(-)"));
  await term.see("bazooka → 0,0: KILL, Corporal, +15");
  term.type("stat", enter);
  await term.see(/Enemies killed +1/);
  term.type(enter);
  await term.see("hand over to BOB");
  term.type(enter);
  await term.see("BOB, it is your turn");
  term.type("quit", enter);
  await term.see("MULTI-PLAYER");
  assert.equal((savedWar(folder)).step, 1);
});

windowTest("the CPU takes a Transformer's name and fires back", async () => {
  using folder = scratch();
  await using term = LocalWindow.play(folder, "battlefield");
  await term.pick("PLAYER VS CPU", "SHORT WAR");
  await term.see("What is your name?");
  term.type("ANN", enter);
  await term.pick("HARD", "START");
  await term.see(/ANN to fire[^]*b2/);
  term.click(term.find("b2"));
  await term.see("(-)");
  term.click(term.find("(-)"));
  await term.skipTo(
    new RegExp(`(${battlefield.ui.naming.computerNames.join("|")})'s \\w+, \\w+ → `),
  );
});

windowTest("a second window sees the shot and the summary, and opens level 2", async () => {
  using folder = scratch();
  await saveWar(folder, lastStand(), "window");
  const [name] = folder.list("data/games/battlefield");
  await using host = LocalWindow.load(folder, join(folder.data, "games/battlefield", name));
  await host.see("WAITING FOR BOB");
  await using guest = LocalWindow.join(folder);
  for (const term of [guest, host]) await term.see("ANN to fire");
  host.type("0134", enter);
  for (const term of [guest, host]) {
    await term.see(/ANN TAKES LEVEL 1[^]*(KILL,|LOST, your) General/);
    term.type(enter);
    await term.see("BOB to fire");
  }
  const { row, column } = (savedWar(folder)).armies[1].soldiers.at(-1).place;
  guest.type(`${row}${column}46`, enter);
  for (const term of [guest, host]) await term.see("BOB's General, bazooka → 4,6");
});

windowTest("the arrows fire, and a decided war is ended from its summary", async () => {
  using folder = scratch();
  const { war, digits } = nearlyDecidedWar();
  await saveWar(folder, war, "bot");
  await using term = LocalWindow.play(folder, "battlefield");
  await load(term);
  await term.see("ANN to fire");
  term.type("end", enter);
  await term.see("The war is not decided yet.");
  const [, , row, column] = [...digits].map(Number);
  term.type(digits.slice(0, 2), KEYS.up, ...Array(5).fill(KEYS.up), ...Array(7).fill(KEYS.left));
  term.type(...Array(row).fill(KEYS.down), ...Array(column).fill(KEYS.right), enter);
  await term.see("THE WAR IS DECIDED");
  term.type(KEYS.right, enter);
  await term.skipTo(/Decided after level 3[^]*PLAY AGAIN/);
  assert.deepEqual(listSaves(folder.data, battlefield), []);
});
