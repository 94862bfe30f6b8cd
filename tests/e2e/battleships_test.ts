import assert from "node:assert/strict";
import { join } from "node:path";
import { battleships } from "../support/games.ts";
import { LocalWindow } from "../support/local_window.ts";
import { botcade, ROOT, scratch } from "../support/program.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";

const { rules } = battleships;
const SMALL_SEA = { rows: "5", columns: "5", ships: "2", blocks: "4" };
const SMALL = Object.entries(SMALL_SEA).flatMap((pair) => ["--set", pair.join("=")]);
const WIDE = join(ROOT, "tests", "fixtures", "battleships", "wide.json");

/** The autosave, which is how these tests know where the ships are. */
function saved(folder) {
  try {
    const [name] = folder.list("data/games/battleships");
    const { state, settings } = JSON.parse(folder.read(`data/games/battleships/${name}`));
    return rules.load(state, rules.options.parse(settings));
  } catch (error) {
    // The last shot removes it.
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}

/** A cell of the other seat's board that holds `kind`, as it is typed. */
function cellOf(folder, shooter, kind) {
  const { own } = rules.view(saved(folder), 1 - shooter);
  const row = own.findIndex((cells) => cells.includes(kind));
  return `${"abcde"[own[row].indexOf(kind)]}${row + 1}`;
}

async function fire(folder, term, seat, kind) {
  await term.see(`PLAYER ${seat + 1}, fire `);
  const before = rules.steps(saved(folder));
  term.type(cellOf(folder, seat, kind), KEYS.enter);
  await term.until(() => saved(folder)?.step !== before);
}

async function getReady(term, seat) {
  await term.see(`PLAYER ${seat + 1}, is your fleet ready?`);
  term.type(KEYS.enter);
}

async function openTwoWindows(folder) {
  const first = new Window(folder, ["play", "battleships", ...SMALL]);
  await first.pick("PLAYER VS PLAYER");
  await first.pick("TWO WINDOWS");
  await first.see(/task join [0-9a-f]{4}/);
  return first;
}

windowTest("a whole game in two windows, with the second killed and rejoined", async () => {
  using folder = scratch();
  await using first = await openTwoWindows(folder);
  {
    await using second = new Window(folder, ["join"]);
    // Both arrange at once, and the second may be ready first.
    await second.see("ARRANGE YOUR FLEET");
    second.type(" ");
    await getReady(second, 1);
    await second.see("Waiting for PLAYER 1.");
    await getReady(first, 0);
    await fire(folder, first, 0, "ship");
    await fire(folder, first, 0, "water");
    await fire(folder, second, 1, "ship");
    first.type("e5", KEYS.enter);
    await first.see("It is not your turn.");
    second.kill();
  }
  await first.see("The other window has closed. Saved.");
  await using second = new Window(folder, ["join"]);
  for (let hit = 1; hit < 4; hit++) await fire(folder, second, 1, "ship");
  await first.see("YOU LOSE");
  await second.see("YOU WIN");
  await first.pick("PLAY AGAIN");
  await getReady(first, 0);
  await second.see("PLAYER 2, is your fleet ready?");
});

windowTest(
  "when the first window is killed the second says so, and LOAD resumes the game",
  async () => {
    using folder = scratch();
    await using first = await openTwoWindows(folder);
    await using second = new Window(folder, ["join"]);
    await getReady(first, 0);
    await getReady(second, 1);
    await fire(folder, first, 0, "water");
    first.kill();
    await second.see("The first window has closed.");
    await using again = LocalWindow.play(folder, "battleships");
    await again.pick("LOAD");
    await again.pick("20\\d\\d.*PLAYER 2");
    await again.see("WAITING FOR PLAYER 2");
    await second.pick("JOIN AGAIN");
    await fire(folder, second, 1, "ship");
  },
);

windowTest("in one window the screen is blank between turns", async () => {
  using folder = scratch();
  await using term = LocalWindow.play(folder, "battleships", { settings: SMALL_SEA });
  await term.pick("PLAYER VS PLAYER");
  await term.pick("ONE WINDOW");
  for (const [seat, next] of [[0, 2], [1, 1]]) {
    await term.see(`PLAYER ${seat + 1}, it is your turn.`);
    await term.settle();
    assert.equal(term.rows.filter((row) => row.trim() !== "").length, 8, term.text);
    term.type(KEYS.enter);
    await getReady(term, seat);
    await term.see(`hand over to PLAYER ${next}`);
    term.type(KEYS.enter);
  }
});

windowTest("an exchange file is opened, exported and won, and is not changed", async () => {
  const text = Deno.readTextFileSync(WIDE);
  using folder = scratch({ "my game.json": text });
  await using term = new Window(folder, ["play", "battleships"]);
  await term.pick("LOAD");
  await term.pick("OPEN A FILE");
  await term.see("FILE ");
  term.type("my game.json", KEYS.enter);
  await term.see("fire at");
  term.type("c2\r", "c2\r");
  await term.see("You have already fired at c2.");
  term.type(KEYS.escape);
  await term.pick("EXPORT");
  await term.see("Written to");
  await term.pick("RESUME");
  term.type("d2\rg4\rg5\r");
  await term.see("YOU WIN");
  const [exported, ...others] = folder.list("data/games/battleships");
  const [found] = (await botcade(folder, "inspect", "--json", `data/games/battleships/${exported}`))
    .json();
  assert.deepEqual([found.kind, found.finished, found.toMove, others], ["exchange", false, 0, []]);
  assert.equal(folder.read("my game.json"), text);
});
