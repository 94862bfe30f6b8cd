import { runMainMenu } from "../../app/menus/main_menu.ts";
import { openArcade } from "../../app/mod.ts";
import { Pace } from "../../app/play/pace.ts";
import { playSeries, type SeriesOptions } from "../../app/play/series.ts";
import type { ArcadeOptions } from "../../app/shell/arcade.ts";
import type { Run } from "../../arena/referee.ts";
import type { Played } from "../../arena/schedule.ts";
import { seatFor } from "../../bots/catalog.ts";
import type { BotWatch } from "../../bots/watch.ts";
import type { RunReporter } from "../reports/run_reporter.ts";

interface LiveRun {
  run: Run;
  reporter: RunReporter;
  games: number;
  watch: BotWatch | null;
}

/** Shows `auto` on a terminal, and returns the games that were played to their end. */
export async function playLive(live: LiveRun, options: ArcadeOptions): Promise<Played[]> {
  const { run: { game, settings, pool: { files } }, reporter, games, watch } = live;
  const seats = files.map(seatFor);
  const ended: Played[] = [];
  await openArcade({ ...options, namedBots: files }, async (arcade) => {
    const series: SeriesOptions = {
      games,
      pace: new Pace(),
      seed: watch === null ? undefined : options.seed!,
      async onEnd(recording, thinkingTimes): Promise<void> {
        const { seed, result } = recording;
        ended.push({ seed, bots: [...files.keys()], group: 0, result, thinkingTimes });
        await reporter.replays.write(recording, (problem) => arcade.warnings.push(problem));
      },
    };
    let reloads = 0;
    watch?.listen(() => {
      reloads++;
      arcade.stage.wake();
    });
    // Each save of a watched bot ends the series, which then starts again.
    for (let played = -1; played !== reloads;) {
      played = reloads;
      const play = (): Promise<void> =>
        playSeries(arcade, { game, settings, seats }, () => {}, series);
      await arcade.stage.showWhile(() => played === reloads, play);
    }
    watch?.listen(() => {});
    await runMainMenu(arcade, game);
  });
  return ended;
}
