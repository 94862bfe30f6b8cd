/** Films the arcade's own screens, on a terminal that only keeps their frames. */

import { Arcade, type ArcadeOptions } from "../../app/shell/arcade.ts";
import { aboveFooter, Stage } from "../../app/shell/stage.ts";
import { findBot } from "../../bots/catalog.ts";
import { loadBot } from "../../bots/load.ts";
import type { Settings } from "../../core/settings.ts";
import { DEFAULT_MOVE_MS } from "../../engine/bot.ts";
import { Playback } from "../../engine/playback.ts";
import { type Recording, type SeatConfig, startMatch } from "../../engine/start_match.ts";
import { parseConfig } from "../../formats/config.ts";
import { replayedSeats } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { now, sleep } from "../../platform/clock.ts";
import { removeQuietly } from "../../platform/files.ts";
import type { Terminal, TerminalEvent } from "../../platform/terminal.ts";
import { Canvas, Frame } from "../../tui/canvas.ts";
import { drawFooter } from "../../tui/footer.ts";
import { type Look, THEME } from "../../tui/look.ts";
import type { Still } from "./svg.ts";

/** The smallest window in which a review has rows of its own for its caption and graph. */
const SIZE = { width: 80, height: 26 };
const LOOK: Look = { ascii: false, depth: "true", theme: THEME, motion: true, bell: false };
/** The time between frames. It is short enough for effects to move in a slow game. */
const FRAME_MS = 100;
/** A screen has finished opening once it has not changed for this long. */
const SETTLE_MS = 3000;

/** A game between bots. */
interface BotGame {
  game: Game;
  bots: string[];
  options: Settings;
  seed: number;
}

/** A stretch of a recorded game. */
interface Clip {
  /** The step at which the clip begins. A negative one counts from the end. */
  from: number;
  steps: number;
  stepMs: number;
  caption: string;
}

/** A key to press, and how long the film then stays on the screen. */
export type Press = [key: string, ms: number];

export class Camera implements Disposable {
  readonly dataFolder = Deno.makeTempDirSync({ prefix: "botcade_picture" });
  readonly #options: ArcadeOptions = {
    dataFolder: this.dataFolder,
    moveMs: DEFAULT_MOVE_MS,
    seed: null,
    config: parseConfig({}),
  };

  [Symbol.dispose](): void {
    removeQuietly(this.dataFolder);
  }

  async record({ game, bots: labels, options, seed }: BotGame): Promise<Recording<Game>> {
    const bots = await Promise.all(
      labels.map((label) => loadBot(findBot(label, game), this.#options)),
    );
    const seats = bots.map(({ name }): SeatConfig => ({ kind: "bot", name }));
    const settings = { ...game.options.initial, ...options };
    const { match, recording } = startMatch({ game, settings, seats }, seed, bots);
    await match.run();
    for (const bot of bots) bot.close();
    return recording();
  }

  /** Draws a clip with the game's own screen, and puts its caption in the footer. */
  async filmGame(botGame: BotGame, { from, steps, stepMs, caption }: Clip): Promise<Still[]> {
    const recording = await this.record(botGame);
    const playback = new Playback(recording);
    const first = from < 0 ? recording.result.steps + 1 + from : from;
    const { game } = recording;
    const arcade = this.#newArcade({ write() {}, listen() {} });
    const screen = game.createScreen(arcade.preferences(game));
    const framesPerStep = Math.max(1, Math.round(stepMs / FRAME_MS));
    const ms = stepMs / framesPerStep;
    return Array.from({ length: steps * framesPerStep }, (_, index) => {
      playback.seek(first + Math.floor(index / framesPerStep));
      const frame = new Frame(SIZE.width, SIZE.height, LOOK);
      const canvas = new Canvas(frame);
      screen({
        state: playback.state,
        seats: replayedSeats(recording),
        seat: 0,
        marks: recording.marks,
        queued: () => [],
        ageOf: (step) => (playback.state.steps - step) * stepMs + index % framesPerStep * ms,
      }).draw(aboveFooter(canvas));
      drawFooter(canvas, [[game.ui.title, caption]]);
      return { frame, ms };
    });
  }

  /** Opens a screen of the arcade, waits for it to settle, and takes a still after each press. */
  async filmScreen(
    open: (arcade: Arcade) => Promise<unknown>,
    presses: readonly Press[],
  ): Promise<Still[]> {
    let send: (event: TerminalEvent) => void = () => {};
    let writtenAt = now();
    const arcade = this.#newArcade({
      write: () => void (writtenAt = now()),
      listen: (listener) => void (send = listener),
    });
    const { stage } = arcade;
    // A screen with effects would never settle.
    stage.look = { ...LOOK, motion: false };
    const running = stage.run(() => open(arcade));
    while (now() < writtenAt + SETTLE_MS) await sleep(FRAME_MS);
    const stills: Still[] = [];
    for (const [key, ms] of presses) {
      send({ type: "key", key });
      await sleep(FRAME_MS);
      // The stage draws on the same two frames in turn, so each still needs a copy.
      stills.push({ frame: structuredClone(stage.shown!), ms });
    }
    stage.close("left");
    await running;
    return stills;
  }

  #newArcade(terminal: Omit<Terminal, "size">): Arcade {
    return new Arcade(new Stage({ ...terminal, size: () => SIZE }, LOOK), this.#options);
  }
}
