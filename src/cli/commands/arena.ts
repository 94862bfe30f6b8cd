import { Sprt } from "../../arena/sprt.ts";
import { roundRobin, soloTrial } from "../../arena/tournament.ts";
import { UsageError } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import { freshSeed } from "../../platform/clock.ts";
import { beforeInterrupt } from "../../platform/process.ts";
import { findBot } from "../../bots/catalog.ts";
import { type ArcadeFlags, arcadeOptions } from "../arcade_options.ts";
import { tableJson, tableLines, verdictLines, verdictOf } from "../reports/arena.ts";
import { BotRun, type RunFlags } from "../bot_run.ts";
import { describeMisses } from "../reports/figures.ts";
import { applySettings, settingsNotes } from "../game_options.ts";
import { Output } from "../reports/output.ts";
import { BotLoadError, BotPool } from "../../arena/bot_pool.ts";

/** A sequential test stops by itself, and needs more than 100 games to find a small lead. */
const DEFAULT_GAMES = { fixed: 100, sprt: 20_000 };

interface ArenaFlags extends ArcadeFlags, RunFlags {
  solo?: boolean;
  sprt?: boolean;
  set?: string[];
  games?: number;
}

export async function arena(labels: string[], flags: ArenaFlags): Promise<number> {
  const { seed = freshSeed(), games = DEFAULT_GAMES[flags.sprt ? "sprt" : "fixed"] } = flags;
  if (labels.length < 2) {
    throw new UsageError("an arena needs two bots or more; `auto --games N` measures one");
  }
  if (flags.sprt && labels.length > 2) throw new UsageError("--sprt compares exactly two bots");
  const options = arcadeOptions(flags);
  const output = new Output(options.config.ascii);
  output.warn(...options.config.warnings);
  using pool = new BotPool(labels.map(findBot), options);
  const game = await pool.identify().catch((error) => {
    if (flags.json && error instanceof BotLoadError) output.printJson(pool.loadFault(seed, error));
    throw error;
  });
  const solo = flags.solo ?? !game.seatCounts.includes(2);
  if (solo && !game.seatCounts.includes(1)) {
    throw new UsageError(`${game.id} cannot be played alone, so leave out --solo`);
  }
  if (!solo && games % 2 !== 0) {
    throw new UsageError(
      `--games must be even, since each seed is played from both seats; try ${games + 1}`,
    );
  }
  const configured = options.config.games[game.id].settings;
  const settings = applySettings(game, configured, flags.set);
  output.warn(...settingsNotes(game, configured, settings, solo ? 1 : 2));
  const run = new BotRun(game, settings, pool, output, flags);
  const tournament = (solo ? soloTrial : roundRobin)(labels.length, games, seed);
  const sprt = flags.sprt ? new Sprt() : null;
  let played = 0;

  const conclude = (): void => {
    const standings = { tournament, labels, solo, sprt: sprt?.verdict ?? null };
    if (flags.json) {
      const { bots: [first, second], verdict } = verdictOf(standings);
      const comparison = { bot: labels[first], against: labels[second], is: verdict };
      output.printJson({ table: tableJson(standings), verdict: comparison });
    } else {
      const heading = `${game.id}: ${counted(played, "game")} in all, from seed ${seed}`;
      output.print(heading, "", ...tableLines(standings), "", ...verdictLines(standings));
    }
    output.warn(
      ...tournament.standings.flatMap(({ bot, timing }) => describeMisses(labels[bot], timing)),
    );
  };
  beforeInterrupt(conclude);
  await run.play(tournament, (game) => {
    played++;
    run.report(game);
    if (tournament.add(game)) sprt?.update(tournament.counts(0, 1));
    return sprt === null || sprt.verdict === "unknown" ? undefined : "stop";
  });
  conclude();
  return run.status;
}
