/** `deno task picture`: docs/play.svg, a film of bots at play, drawn by the games' own screens. */

import { join } from "node:path";
import { runMainMenu } from "../app/menus/main_menu.ts";
import { Arcade } from "../app/shell/arcade.ts";
import { aboveFooter, MIN_SIZE, Stage } from "../app/shell/stage.ts";
import { findBot } from "../bots/catalog.ts";
import { loadBot } from "../bots/load.ts";
import { DEFAULT_MOVE_MS } from "../engine/bot.ts";
import { Playback } from "../engine/playback.ts";
import { type Recording, type SeatConfig, startMatch } from "../engine/start_match.ts";
import { parseConfig } from "../formats/config.ts";
import { replayedSeats } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { GAMES } from "../games/all.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";
import { Canvas, Frame } from "../tui/canvas.ts";
import { drawFooter } from "../tui/footer.ts";
import { type Look, THEME } from "../tui/look.ts";
import { type Clip, CLIPS } from "./clips.ts";
import { type Still, toSvg } from "./svg.ts";

const SEED = 4;
const MENU_MS = 1800;
/** The time between frames. It is short enough for effects to move in a slow game. */
const FRAME_MS = 100;
const LOOK: Look = { ascii: false, depth: "true", theme: THEME, motion: true, bell: false };
const OPTIONS = {
  dataFolder: Deno.makeTempDirSync(),
  moveMs: DEFAULT_MOVE_MS,
  seed: null,
  config: parseConfig({}),
};

/** An arcade that quits once it has drawn its first frame. */
function newArcade(): Arcade {
  const terminal = { size: () => MIN_SIZE, write: (): void => stage.close("left"), listen() {} };
  const stage: Stage = new Stage(terminal, LOOK);
  return new Arcade(stage, OPTIONS);
}

async function filmMenu(): Promise<Still[]> {
  const arcade = newArcade();
  await arcade.stage.run(() => runMainMenu(arcade, GAMES[0]));
  return [{ frame: arcade.stage.shown!, ms: MENU_MS }];
}

async function record({ game, bots: labels, options }: Clip): Promise<Recording<Game>> {
  const bots = await Promise.all(labels.map((label) => loadBot(findBot(label, game), OPTIONS)));
  const seats = bots.map(({ name }): SeatConfig => ({ kind: "bot", name }));
  const settings = { ...game.options.initial, ...options };
  const { match, recording } = startMatch({ game, settings, seats }, SEED, bots);
  await match.run();
  for (const bot of bots) bot.close();
  return recording();
}

async function filmClip(clip: Clip): Promise<Still[]> {
  const { game, from, steps, stepMs, caption } = clip;
  const recording = await record(clip);
  const playback = new Playback(recording);
  const screen = game.createScreen(newArcade().preferences(game));
  const framesPerStep = Math.max(1, Math.round(stepMs / FRAME_MS));
  const ms = stepMs / framesPerStep;
  return Array.from({ length: steps * framesPerStep }, (_, index) => {
    playback.seek(from + Math.floor(index / framesPerStep));
    const frame = new Frame(MIN_SIZE.width, MIN_SIZE.height, LOOK);
    const canvas = new Canvas(frame);
    screen({
      state: playback.state,
      seats: replayedSeats(recording.seats),
      seat: 0,
      marks: recording.marks,
      queued: () => [],
      ageOf: (step) => (playback.state.steps - step) * stepMs + index % framesPerStep * ms,
    }).draw(aboveFooter(canvas));
    drawFooter(canvas, [[game.ui.title, caption]]);
    return { frame, ms };
  });
}

const scenes = [await filmMenu()];
for (const clip of CLIPS) scenes.push(await filmClip(clip));
Deno.writeTextFileSync(join(PROGRAM_FOLDER, "docs", "play.svg"), toSvg(scenes));
Deno.removeSync(OPTIONS.dataFolder, { recursive: true });
