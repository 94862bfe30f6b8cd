import { Standing } from "../../arena/tournament.ts";
import { counted } from "../../core/wording.ts";
import { freshSeed } from "../../platform/clock.ts";
import { typeErrors } from "../../bots/sandbox/type_check.ts";
import { LoadFailure } from "../../engine/contestant.ts";
import { type BotFile, botLabel, findBot, isUrl, sourcesOf } from "../../bots/catalog.ts";
import { type ArcadeFlags, arcadeOptions } from "../arcade_options.ts";
import { BotRun, type RunFlags } from "../bot_run.ts";
import { describeGame, describeMisses, msAMove } from "../reports/figures.ts";
import { applySettings } from "../game_options.ts";
import { Output } from "../reports/output.ts";
import { BotPool } from "../../arena/bot_pool.ts";

const DEFAULT_GAMES = 4;

interface CheckFlags extends ArcadeFlags, RunFlags {
  set?: string[];
  games?: number;
}

export async function botCheck(label: string, flags: CheckFlags): Promise<number> {
  const { seed = freshSeed(), games = DEFAULT_GAMES } = flags;
  const options = arcadeOptions(flags);
  const output = new Output(options.config.ascii);
  const say = (...lines: string[]): void => flags.json ? undefined : output.print(...lines);
  const file = findBot(label);
  const errors = await checkTypes(file, options.dataFolder);
  output.warn(...options.config.warnings, ...errors ?? []);
  say(`types: ${errors === null ? "not checked" : errors.length === 0 ? "ok" : "wrong"}`);

  using pool = new BotPool([file], options);
  const game = await pool.identify();
  pool.files.push(findBot(botLabel(game, "random")));
  const settings = applySettings(game, options.config.games[game.id].settings, flags.set);
  const run = new BotRun(game, settings, pool, output, flags);
  // Alone where the game allows it, and from each seat where it has two.
  const seatings = game.seatCounts.flatMap((count) => count === 1 ? [[0], [0]] : [[0, 1], [1, 0]]);
  const standing = new Standing(0);
  await run.play({
    gameCount: games,
    fixtureAt: (index) => ({
      seed: seed + index,
      bots: seatings[index % seatings.length],
      group: 0,
    }),
  }, (played) => {
    say(describeGame(run.recipe(played).bots, played.seed, played.result));
    run.report(played);
    standing.add(played, played.bots.indexOf(0));
  });

  const { faults, timing } = standing;
  const slowestMs = Math.ceil(timing.slowestMs);
  output.warn(...describeMisses(label, timing));
  say(
    `faults: ${faults} in ${counted(games, "game")}`,
    `time a move: ${msAMove(timing)} ms, slowest ${slowestMs} ms, of ${options.moveMs} ms allowed`,
  );
  if (flags.json) {
    const typesOk = errors === null ? null : errors.length === 0;
    output.printJson({
      check: { bot: label, typesOk, games, faults, meanMs: Number(msAMove(timing)), slowestMs },
    });
  }
  return errors?.length ? 1 : run.status;
}

/** Null where there is nothing to check: a server, or a bot that loading will refuse anyway. */
async function checkTypes(file: BotFile, dataFolder: string): Promise<string[] | null> {
  try {
    return isUrl(file.path) ? null : await typeErrors(await sourcesOf(file, dataFolder));
  } catch (error) {
    if (error instanceof LoadFailure) return null;
    throw error;
  }
}
