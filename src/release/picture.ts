/** `deno task picture`: docs/play.svg, from the frames that the arcade sends to a terminal. */

import { join } from "node:path";
import { runMainMenu } from "../app/menus/main_menu.ts";
import { watchReplay } from "../app/replay/viewer.ts";
import { Arcade } from "../app/shell/arcade.ts";
import { MIN_SIZE, Quit, Stage } from "../app/shell/stage.ts";
import { findBot } from "../bots/catalog.ts";
import { DEFAULT_MOVE_MS, loadBot } from "../bots/load.ts";
import { type Recording, type SeatConfig, startMatch } from "../engine/start_match.ts";
import { parseConfig } from "../formats/config.ts";
import { botLabel } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { GAMES } from "../games/mod.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";
import type { Frame } from "../tui/canvas.ts";
import { THEME } from "../tui/look.ts";
import { toSvg } from "./svg.ts";

const SEED = 4;
const OPTIONS = { dataFolder: join(PROGRAM_FOLDER, "saves"), moveMs: DEFAULT_MOVE_MS, seed: SEED };

/** The first frame that `visit` shows. */
async function firstFrame(visit: (arcade: Arcade) => Promise<unknown>): Promise<Frame> {
  const ignore = (): void => {};
  const write = (): void => stage.raise(new Quit());
  const terminal = { size: () => MIN_SIZE, write, listen: ignore, suspend: ignore, close: ignore };
  const stage: Stage = new Stage(terminal, {
    ascii: false,
    depth: "true",
    theme: THEME,
    motion: true,
    bell: false,
  });
  await visit(new Arcade(stage, { ...OPTIONS, config: parseConfig({}) }))
    .catch((error) => error instanceof Quit || Promise.reject(error));
  return stage.shown!;
}

/** The game's demo bot plays it in the sandbox. */
async function showGame(game: Game): Promise<Recording<Game>> {
  const { bots: { demoBot }, seatCounts, options } = game;
  const file = findBot(botLabel(game, demoBot));
  // A game with secrets is dull to look at unless it has two sides.
  const seats = new Array<SeatConfig>(game.hasSecrets ? 2 : seatCounts[0])
    .fill({ kind: "bot", name: demoBot });
  const bots = await Promise.all(seats.map(() => loadBot(file, OPTIONS)));
  const { match, recording } = startMatch({ game, settings: options.initial, seats }, SEED, bots);
  await match.run();
  for (const bot of bots) bot.close();
  return recording();
}

const frames = [await firstFrame((arcade) => runMainMenu(arcade, GAMES[0]))];
for (const game of GAMES) {
  const recording = await showGame(game);
  const step = Math.round(recording.result.steps * (game === GAMES[0] ? 0.2 : 0.5));
  frames.push(await firstFrame((arcade) => watchReplay(arcade, recording, step)));
}
Deno.writeTextFileSync(join(PROGRAM_FOLDER, "docs", "play.svg"), toSvg(frames, 2));
