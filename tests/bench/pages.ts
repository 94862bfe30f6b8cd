import { GAMES } from "../../src/games/all.ts";
import { writeReplayPage } from "../../src/web/write_replay.ts";
import { scratch } from "../support/program.ts";
import { recordingOf } from "../web/samples.ts";
import { report } from "./report.ts";

const DATA = /(?<=type="application\/json">)[^<]*/;

using folder = scratch();
for (const game of GAMES) {
  const names = ["ann", "bob"].slice(0, game.seatCounts.at(-1));
  await writeReplayPage(folder.write("page.html", ""), recordingOf(game, names));
  const kilobytes = new Blob([folder.read("page.html").replace(DATA, "")]).size / 1000;
  const name = `a replay page without its data, ${game.id}`;
  report(name, `${kilobytes.toFixed(0)} kB`, "under 300 kB", kilobytes < 300);
}
