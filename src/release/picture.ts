/** `deno task picture`: docs/play.svg, from the frames that the arcade sends to a terminal. */

import { join } from "node:path";
import { Arcade } from "../app/shell/arcade.ts";
import { runMainMenu } from "../app/menus/main_menu.ts";
import { watchReplay } from "../app/replay/viewer.ts";
import { MIN_SIZE, Quit, Stage } from "../app/shell/stage.ts";
import { type Game, initialSettings } from "../games/game.ts";
import { GAMES } from "../games/mod.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";
import { noTiming } from "../engine/contestant.ts";
import { Match } from "../engine/match.ts";
import { Recorder } from "../engine/replay.ts";
import { botLabel, DEFAULT_MOVE_MS, findBot, loadBot } from "../bots/catalog.ts";
import { parseConfig } from "../formats/config.ts";
import type { Recording } from "../store/replays.ts";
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
  const stage: Stage = new Stage(terminal, { ascii: false, depth: "true", theme: THEME });
  await visit(new Arcade(stage, { ...OPTIONS, config: parseConfig({}) }))
    .catch((error) => error instanceof Quit || Promise.reject(error));
  return stage.shown!;
}

/** The game's demo bot plays it in the sandbox. */
async function showGame(game: Game): Promise<Recording> {
  const { rules, bots: { demoBot }, seatCounts } = game;
  const file = findBot(botLabel(game, demoBot));
  // A game with secrets is dull to look at unless it has two sides.
  const seats = Array.from({ length: game.hasSecrets ? 2 : seatCounts[0] }, () => "bot" as const);
  const bots = await Promise.all(seats.map(() => loadBot(file, OPTIONS)));
  const settings = initialSettings(game);
  const state = rules.start(rules.parseOptions(settings), SEED, seats);
  const recorder = new Recorder(rules, settings, state);
  const players = bots.map(({ contestant }) =>
    contestant.createPlayer({
      rules,
      seed: SEED,
      realTime: false,
      log: () => {},
      timing: noTiming(),
    })
  );
  const result = await new Match(rules, state, players, recorder.onStep).run();
  for (const { contestant } of bots) contestant.close();
  return {
    ...recorder.finish(SEED, result, []),
    game,
    seats: seats.map((kind) => ({ kind, name: demoBot })),
  };
}

const frames = [await firstFrame((arcade) => runMainMenu(arcade, GAMES[0]))];
for (const game of GAMES) {
  const recording = await showGame(game);
  const step = Math.round(recording.result.steps * (game === GAMES[0] ? 0.2 : 0.5));
  frames.push(await firstFrame((arcade) => watchReplay(arcade, recording, step)));
}
Deno.writeTextFileSync(join(PROGRAM_FOLDER, "docs", "play.svg"), toSvg(frames, 2));
