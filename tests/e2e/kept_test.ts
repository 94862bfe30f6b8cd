import assert from "node:assert/strict";
import { gameById } from "../../src/games/all.ts";
import { readScores } from "../../src/store/rankings.ts";
import { listSaves } from "../../src/store/saves.ts";
import { LocalWindow } from "../support/local_window.ts";
import { scratch } from "../support/program.ts";
import { doomedSave } from "../support/runs.ts";
import { KEYS, Window, windowTest } from "../support/window.ts";

const [snake, tictactoe] = ["snake", "tictactoe"].map(gameById);

windowTest("closing the terminal at the name prompt keeps the record", async () => {
  using folder = scratch();
  await using term = new Window(folder, [
    "play",
    "--load",
    folder.write("a.json", doomedSave(5)),
  ]);
  await term.pick("RESUME");
  await term.see(/NEW RECORD[^]*NAME/);
  term.kill("SIGHUP");
  await term.exited();
  assert.deepEqual(readScores(folder.data, snake).map(({ name }) => name), ["PLAYER"]);
});

windowTest("RESTART in TWO WINDOWS asks, and leaves the saved game as it was", async () => {
  using folder = scratch();
  const steps = () =>
    listSaves(folder.data, tictactoe).map(({ saved }) => saved.restored.steps).sort().join();
  await using host = LocalWindow.play(folder, "tictactoe");
  await host.pick("PLAY", "VS PLAYER");
  await host.pick("TWO WINDOWS");
  await host.see("WAITING");
  await using guest = LocalWindow.join(folder);
  for (const term of [host, guest]) await term.see("won the toss");
  // Only the one who won the toss gets the cell.
  for (const term of [host, guest]) term.type("5");
  await host.until(() => steps() === "1");
  host.type(KEYS.escape);
  await host.pick("RESTART");
  await host.pick("KEEP PLAYING");
  await host.see("PAUSED");
  await host.pick("RESTART");
  await host.see("RESTART?");
  await host.pick("RESTART");
  await host.seeNo("RESTART");
  host.type(KEYS.escape);
  await host.see("Saved.");
  assert.equal(steps(), "0,1");
});
