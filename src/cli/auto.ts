import { runMainMenu } from "../app/main_menu.ts";
import { hasTerminal, openArcade } from "../app/mod.ts";
import { playSeries } from "../app/series.ts";
import { playInOrder } from "../arena/schedule.ts";
import { UsageError } from "../core/refusal.ts";
import { GAMES } from "../games/mod.ts";
import { freshSeed } from "../host/clock.ts";
import type { MatchResult } from "../match/match.ts";
import { botLabel, findBot } from "../store/bots.ts";
import { tidyName } from "../store/names.ts";
import { type ArcadeFlags, arcadeOptions } from "./arcade_options.ts";
import { BotRun, type Fixture, Stable, Unloadable } from "./bot_run.ts";
import { applySettings } from "./flags.ts";
import { Output } from "./output.ts";

interface AutoFlags extends ArcadeFlags {
  bot?: string;
  vs?: string;
  headless?: boolean;
  json?: boolean;
  set?: string[];
  games?: number;
  jobs: number;
}

export async function auto(flags: AutoFlags): Promise<number> {
  const { games = 1, seed = freshSeed() } = flags;
  const options = await arcadeOptions({ ...flags, seed });
  const output = new Output(options.config.ascii);
  const labels = [flags.bot ?? `bots/${GAMES[0].bots.showpiece}.ts`, flags.vs];
  using stable = new Stable(
    labels.flatMap((label) => label === undefined ? [] : findBot(label)),
    options,
  );
  const game = await stable.identify().catch((error) => {
    if (flags.json && error instanceof Unloadable) output.printJson(loadFault(stable, seed, error));
    throw error;
  });
  if (stable.files.length < game.seatCounts[0]) {
    stable.files.push(findBot(botLabel(game, "random")));
  }
  if (!game.seatCounts.includes(stable.files.length)) {
    throw new UsageError(`${game.id} is played alone, so leave out --vs`);
  }
  const settings = applySettings(game, options.config.games[game.id].settings, flags.set);
  const run = new BotRun(game, settings, stable, output);
  const bots = [...stable.files.keys()];
  const report = (played: Fixture & { result: MatchResult }): void => {
    if (flags.json) output.printJson(run.json(played));
    else output.print(describeGame(run.recipe(played).bots, played.seed, played.result));
    run.noteFault(played);
  };

  if (flags.headless || flags.json || !hasTerminal()) {
    output.warn(...options.config.warnings);
    const openLane = (): ReturnType<BotRun["lane"]> =>
      run.lane((index) => ({ seed: seed + index, bots }));
    await playInOrder(games, flags.jobs, openLane, (played) => {
      report(played);
      output.progress(played.seed - seed + 1, games);
    });
  } else {
    stable[Symbol.dispose]();
    const ended: (Fixture & { result: MatchResult })[] = [];
    const seats = stable.files.map(({ name, label }) => ({
      kind: "bot" as const,
      name: tidyName(name),
      bot: label,
    }));
    await openArcade(options, async (arcade) => {
      await playSeries(arcade, { game, settings, seats }, () => {}, {
        games,
        onResult: (seed, result) => ended.push({ seed, bots, result }),
      });
      await runMainMenu(arcade, game);
    });
    if (ended.length === 0) output.print(`seed ${seed}: left before the end`);
    ended.forEach(report);
  }
  return run.faulted ? 1 : 0;
}

function describeGame(bots: readonly string[], seed: number, result: MatchResult): string {
  const { scores, steps, winner, end } = result;
  const verdict = bots.length === 1
    ? `${bots[0]} scored ${scores[0]}`
    : `${winner === null ? "a draw" : `${bots[winner]} (seat ${winner}) won`}, ${
      scores.join(" : ")
    },`;
  return `seed ${seed}: ${verdict} in ${steps} steps (${end})`;
}

/** The line of JSON for the game that a bot's failure to load has prevented. */
function loadFault(stable: Stable, seed: number, { bot, file, reason }: Unloadable): object {
  const byFolder = GAMES.find(({ id }) => file.path.split(/[\\/]/).at(-2) === id);
  return {
    game: (stable.knownGame ?? byFolder ?? GAMES[0]).id,
    seed,
    bots: stable.files.map(({ label }) => label),
    steps: 0,
    scores: stable.files.map(() => 0),
    winner: stable.knownGame === undefined ? null : 1 - bot,
    end: "fault",
    fault: { seat: bot, kind: "load", step: 0, message: reason },
  };
}
