import { reasonOf } from "../../core/refusal.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { ThinkingTime } from "../../engine/thinking_time.ts";
import type { Game } from "../../games/game.ts";
import { after } from "../../platform/clock.ts";
import type { OpenedGame } from "../../store/saves.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, popupOver, tell } from "../shell/dialogs.ts";
import { DailyRun } from "./daily_run.ts";
import { gameOver } from "./game_over.ts";
import { GameSaver } from "./game_saver.ts";
import { type ArcadeSetup, hasWindow, LiveMatch } from "./live_match.ts";
import { Pace } from "./pace.ts";
import { bestScore, isPersonAlone } from "./score_entry.ts";
import { SeriesScore } from "./series_score.ts";
import { Session } from "./session.ts";

const SILENT_MS = 300;

export interface SeriesOptions {
  /** Until this many have ended, one game follows another without a question. */
  games?: number;
  /** Every game has this seed, in place of the arcade's next. */
  seed?: number;
  pace?: Pace;
  daily?: DailyRun;
  onEnd?(recording: Recording<Game>, thinkingTimes: readonly ThinkingTime[]): Promise<void>;
}

/** Plays `setup` again and again, until the player goes back to the menu. */
export async function playSeries(
  arcade: Arcade,
  setup: ArcadeSetup,
  backdrop: Backdrop,
  options: SeriesOptions = {},
): Promise<void> {
  try {
    await playGames(arcade, setup, backdrop, options);
  } catch (error) {
    await tell(arcade.stage, backdrop, "CANNOT START", reasonOf(error));
  }
}

/** As `playSeries`, with a saved game as the first. */
export async function resumeSeries(
  arcade: Arcade,
  saved: OpenedGame,
  backdrop: Backdrop,
): Promise<void> {
  const { game, settings, seats, state, origin, run, warnings } = saved;
  if (arcade.guest !== null && hasWindow(saved)) return await arcade.guest.resume(saved);
  if (warnings.length > 0) await tell(arcade.stage, backdrop, "WARNING", ...warnings);
  await playSeries(arcade, { game, settings, seats, state, origin, run }, backdrop);
}

async function playGames(
  arcade: Arcade,
  first: ArcadeSetup,
  backdrop: Backdrop,
  options: SeriesOptions,
): Promise<void> {
  const { games = 1, pace = new Pace(arcade.topSpeed), daily } = options;
  const { game, settings, seats, isDaily } = first;
  const series = new SeriesScore();
  const isWatched = seats.every(({ kind }) => kind === "bot");
  // Loaded only when needed, since its node:crypto would slow every start.
  using secondWindow = hasWindow(first)
    ? new (await import("./second_window.ts")).SecondWindow(arcade, game, series)
    : null;
  for (let ended = 0, setup = first;; setup = { game, settings, seats, isDaily }) {
    using live = await start(arcade, setup, options.seed ?? arcade.nextSeed(), backdrop);
    const saver = new GameSaver(arcade, setup, live);
    if (isPersonAlone(seats)) {
      live.rival = daily?.rival() ?? { best: bestScore(arcade.sharedFolder, game, settings) };
    }
    series.follow(live.match);
    secondWindow?.follow(live);
    const isResumed = setup.state !== undefined;
    const session = new Session(arcade, {
      live,
      saver,
      isResumed,
      // A player who is out may speed up the rest of that game, and not the next.
      pace: isWatched ? pace : new Pace(arcade.topSpeed),
      series,
      secondWindow,
    });
    if (daily) session.field.noteForStep(daily.title);
    backdrop = session.field.drawUnderPopup;
    const ending = await session.play();
    if (ending === "exit") return;
    if (ending === "restart") continue;
    const announced = live.match.announce().then(() => arcade.stage.wake());
    const recording = live.started.recording();
    arcade.stage.show((canvas) => (session.field.draw(canvas), []));
    await options.onEnd?.(recording, live.started.thinkingTimes);
    const finished = { ...recording, run: live.run, hasSave: saver.leavesSave };
    const { field } = session;
    const goesOn = ++ended < games;
    if (await gameOver(arcade, finished, { field, series, daily, goesOn }) === "menu") return;
    await announced;
  }
}

/** If the bots take a while to load, the screen says so. Keys that are typed meanwhile are kept. */
async function start(
  arcade: Arcade,
  setup: ArcadeSetup,
  seed: number,
  backdrop: Backdrop,
): Promise<LiveMatch> {
  const popup = { title: "STARTING", lines: ["Loading the bots…"] };
  const cancel = after(
    SILENT_MS,
    () => arcade.stage.show((canvas) => (popupOver(backdrop, canvas, popup), [])),
  );
  return await LiveMatch.start(setup, seed, arcade.guest?.launch ?? arcade).finally(cancel);
}
