/** Ten times what a keen player has: how long each list takes to open, and to scroll. */

import { runMainMenu } from "../../src/app/menus/main_menu.ts";
import { formatDocument } from "../../src/formats/document.ts";
import { header } from "../../src/formats/header.ts";
import type { Game } from "../../src/games/game.ts";
import { gameById, GAMES } from "../../src/games/all.ts";
import { addScore } from "../../src/store/rankings.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch } from "../support/program.ts";
import { sampleGame, saveDocument } from "../support/samples.ts";
import { scoreOf } from "../support/saved.ts";
import { median, report } from "./report.ts";

const [snake, cube] = ["snake", "cube"].map(gameById);
const [OPEN_MS, LOAD_MS, SCROLL_MS] = [500, 100, 16];

using folder = scratch();

async function timed(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function measure(name: string, game: Game, items: string[], shows: RegExp, openMs = OPEN_MS) {
  await using cabinet = await TestArcade.open(folder.data, (arcade) => runMainMenu(arcade, game));
  const opening = await timed(async () => {
    for (const item of items) await cabinet.choose(item);
  });
  if (!shows.test(cabinet.text)) throw new Error(`No ${shows} in ${cabinet.text}`);
  const keys: number[] = [];
  while (keys.length < 21) keys.push(await timed(() => cabinet.press("pagedown")));
  report(
    name,
    `opens in ${opening.toFixed(0)} ms, ${median(keys).toFixed(1)} ms a key`,
    `${openMs} ms, ${SCROLL_MS} ms`,
    opening < openMs && median(keys) < SCROLL_MS,
  );
}

for (const game of GAMES.filter(({ ui }) => ui.saving.when !== "never")) {
  const text = formatDocument(
    saveDocument(sampleGame(game, game.ui.saving.seatCounts[0]).saves[2]),
  );
  for (let copy = 0; copy < 1000; copy++) folder.write(`data/games/${game.id}/${copy}.json`, text);
  await measure(`1,000 saves of ${game.id}`, game, ["LOAD"], /score \d/, LOAD_MS);
}

for (const [game, items] of [[snake, ["RANKING", "RANKING"]], [cube, ["HIGH SCORES"]]]) {
  const scores = Array.from(
    { length: 20_000 },
    (_, index) =>
      scoreOf(`${index % 10 === 0 ? "小明" : "ANN"} ${index % 50}`, index * 7919 % 9973),
  );
  const ranking = { ...header("ranking"), game: game.id, scores };
  folder.write(`data/rankings/${game.id}.json`, formatDocument(ranking));
  await measure(`20,000 scores of ${game.id}`, game, items, /9972/);
}
const adding = await timed(() => addScore(folder.data, cube, scoreOf("BOB", 1)));
report("one more score", `${adding.toFixed(0)} ms`, `${OPEN_MS} ms`, adding < OPEN_MS);

for (let copy = 0; copy < 300; copy++) folder.write(`bots/mine${copy}.ts`, "");
const start = Deno.cwd();
Deno.chdir(folder.path);
await measure("300 bots", snake, ["AUTO PLAY"], /mine0/).finally(() => Deno.chdir(start));
