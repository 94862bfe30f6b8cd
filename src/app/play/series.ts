import { reasonOf } from "../../core/refusal.ts";
import { GameError } from "../../engine/game_state.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { ThinkingTime } from "../../engine/thinking_time.ts";
import { hasRemoteSeat } from "../../formats/save.ts";
import type { Game } from "../../games/game.ts";
import { after } from "../../platform/clock.ts";
import { bestScore } from "../../store/rankings.ts";
import type { OpenedGame } from "../../store/saves.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, popupOver, tell } from "../shell/dialogs.ts";
import { gameOver } from "./game_over.ts";
import { type ArcadeSetup, LiveMatch } from "./live_match.ts";
import { ownScreen } from "./own_screen.ts";
import { Pace } from "./pace.ts";
import { Round } from "./round.ts";
import { isPersonAlone } from "./score_entry.ts";
import { showScoreboard } from "./scoreboard.ts";
import { SeriesScore, winsNeeded } from "./series_score.ts";

/** Bots that load within this time need no notice. */
const SILENT_MS = 300;

export interface SeriesOptions {
  /** Until this many games have ended, one follows another without a question. */
  games?: number;
  /** Every game has this seed, in place of the arcade's next. */
  seed?: number;
  pace?: Pace;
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
    const title = error instanceof GameError ? "THE GAME HAS A FAULT" : "CANNOT START";
    await tell(arcade.stage, backdrop, title, reasonOf(error));
  }
}

/** As `playSeries`, with a saved game as the first. */
export async function resumeSeries(
  arcade: Arcade,
  saved: OpenedGame,
  backdrop: Backdrop,
): Promise<void> {
  const { game, settings, seats, state, origin, run, warnings } = saved;
  if (arcade.guest !== null && hasRemoteSeat(saved)) return await arcade.guest.resume(saved);
  if (warnings.length > 0) await tell(arcade.stage, backdrop, "WARNING", ...warnings);
  await playSeries(arcade, { game, settings, seats, state, origin, run }, backdrop);
}

async function playGames(
  arcade: Arcade,
  first: ArcadeSetup,
  backdrop: Backdrop,
  options: SeriesOptions,
): Promise<void> {
  const { games = 1, pace = new Pace(arcade.topSpeed) } = options;
  const { game, settings, seats } = first;
  // A caller that counts the games itself gets single rounds.
  const goal = options.games === undefined ? winsNeeded(game, settings) : null;
  let series = new SeriesScore(goal);
  // Loaded only when needed, since its node:crypto would slow every start.
  using secondWindow = hasRemoteSeat(first)
    ? new (await import("./second_window.ts")).SecondWindow(arcade, game)
    : null;
  let startsPaused = first.state !== undefined && game.realTime;
  for (let ended = 0, setup = first;; setup = { game, settings, seats }) {
    const followsRound = series.isUnderWay && series.winners.length > 0;
    const seed = options.seed ?? arcade.nextSeed();
    const live = followsRound
      ? await LiveMatch.start(setup, seed, arcade.launch)
      : await startWithNotice(arcade, setup, seed, backdrop);
    const here = [...seats.keys()].filter((at) =>
      seats[at].kind === "person" && !seats[at].isRemote
    );
    using round = new Round(setup, live, {
      keepers: new Map(here.slice(0, 1).map((seat) => [seat, arcade])),
      series,
      // A player who is out may speed up the rest of that game, and not the next.
      pace: here.length === 0 ? pace : new Pace(arcade.topSpeed),
      onError: (error) => arcade.stage.fail(error),
    });
    if (isPersonAlone(seats)) {
      live.toBeat = { best: bestScore(arcade.sharedFolder, game, settings) };
    }
    const isFirst = setup === first && setup.state === undefined;
    if (isFirst && game.ui.waitsForFirstKey && isPersonAlone(seats)) {
      round.waitForKey();
    }
    const screen = ownScreen(arcade, round, here);
    screen.field.log = live.started.log;
    backdrop = screen.field.drawUnderPopup;
    const ending =
      await (secondWindow?.playWith(screen) ?? screen.play(startsPaused ? "pause" : null));
    startsPaused = false;
    if (ending === "exit") return;
    if (ending === "restart") {
      if (goal !== null) series = new SeriesScore(goal);
      continue;
    }
    // A bot's fault interrupts the rounds, so that its report can be read.
    if (goal !== null && live.match.result!.fault === undefined) {
      const isWaitedOut = await showScoreboard(screen, series.isUnderWay ? "pause" : "skip");
      if (series.isUnderWay) {
        startsPaused = !isWaitedOut;
        await round.finished;
        continue;
      }
    }
    // Bots may add to their log when they are told the result.
    void round.finished?.then(() => arcade.stage.wake());
    const finished = { ...live.started.recording(), run: live.run };
    arcade.stage.show((canvas) => (screen.field.draw(canvas), []));
    await options.onEnd?.(finished, live.started.thinkingTimes);
    const goesOn = ++ended < games;
    if (await gameOver(arcade, finished, screen, goesOn) === "menu") return;
    await round.finished;
    if (series.isDecided) series = new SeriesScore(goal);
  }
}

/** Starts a match, with a notice if its bots are slow to load. Keys typed meanwhile are kept. */
async function startWithNotice(
  arcade: Arcade,
  setup: ArcadeSetup,
  seed: number,
  backdrop: Backdrop,
): Promise<LiveMatch> {
  const popup = { title: "STARTING", lines: ["Loading the bots…"] };
  const cancel = after(SILENT_MS, () => {
    try {
      arcade.stage.show((canvas) => (popupOver(backdrop, canvas, popup), []));
    } catch (error) {
      // The backdrop may be a game's own drawing, and a timer has no screen to catch its fault.
      arcade.stage.fail(error);
    }
  });
  return await LiveMatch.start(setup, seed, arcade.launch).finally(cancel);
}
