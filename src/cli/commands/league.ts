import { join } from "node:path";
import type { Command } from "@commander-js/extra-typings";
import { hasTerminal, openArcade } from "../../app/mod.ts";
import type { ArcadeOptions } from "../../app/shell/arcade.ts";
import { showPage } from "../../app/shell/dialogs.ts";
import { faultsOf } from "../../engine/result.ts";
import { describeRefused } from "../../formats/results.ts";
import { Season } from "../../league/season.ts";
import { leagueSummary } from "../../league/standings.ts";
import { reachableAt } from "../../net/addresses.ts";
import { serveSite } from "../../net/site_server.ts";
import { timestamp } from "../../platform/clock.ts";
import { displayPath, userPath } from "../../platform/paths.ts";
import { beforeSignalExit, exit, outputIdle } from "../../platform/process.ts";
import { LeagueFolder, SITE } from "../../store/league.ts";
import { writeSite } from "../../web/site/write_site.ts";
import { FLAGS, gameCount, portNumber, seatCount } from "../flags.ts";
import { optionsHelp } from "../game_help.ts";
import { examples, GROUP } from "../help.ts";
import { runContext } from "../prepare_run.ts";
import { writeCsv } from "../reports/csv.ts";
import { leagueNotes, LeaguePage } from "../reports/league_page.ts";
import { printTable } from "../reports/rating_table.ts";
import { type Finish, STATUS } from "../status.ts";
import { checkEntryFolder, type LeagueFlags, planLeague } from "./league_plan.ts";

export function addLeague(parent: Command, finish: Finish): void {
  parent.command("league").description("rate every version of the bots in a folder, all term")
    .argument("<FOLDER>", "where the entries are saved")
    .argument("[BOT...]", "fixed yardsticks, such as greedy")
    .optionsGroup(GROUP.output)
    .requiredOption("--out <DIR>", "holds all that the league knows, and its site")
    .addOption(FLAGS.csv).addOption(FLAGS.json)
    .optionsGroup(GROUP.games)
    .addOption(FLAGS.game).addOption(FLAGS.set).addOption(FLAGS.seed)
    .option("--seats <N>", "games of N bots; 1 rates them by their scores", seatCount)
    .option("--games <N>", "play N more games and stop (default: play until stopped)", gameCount)
    .addOption(FLAGS.moveMs).addOption(FLAGS.bankMs).addOption(FLAGS.startMs).addOption(FLAGS.jobs)
    .optionsGroup(GROUP.network)
    .option("--port <N>", "also serve the site; 0 is any free port", portNumber)
    .addOption(FLAGS.listen)
    .addOption(FLAGS.unsandboxed).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", optionsHelp)
    .addHelpText(
      "after",
      examples(
        "league class greedy --out term --port 8080",
        "league class --out term --games 5000 --csv grades.csv",
      ),
    )
    .action(async (folder, yardsticks, flags) =>
      finish(await runLeague(folder, yardsticks, flags))
    );
}

async function runLeague(
  entries: string,
  typed: readonly string[],
  flags: LeagueFlags,
): Promise<number> {
  checkEntryFolder(entries, flags);
  using context = runContext(flags);
  const { options, output } = context;
  output.warn(...options.config.warnings);
  using folder = new LeagueFolder(userPath(flags.out));
  const { league, run, yardsticks } = await planLeague(entries, typed, folder, context);
  using _pool = run.pool;
  const site = join(folder.path, SITE);
  await using server = flags.port === undefined ? null : serveSite(site, flags.listen, flags.port);
  const address = server === null
    ? displayPath(join(site, "index.html"))
    : `http://${reachableAt(flags.listen)[0]}:${server.addr.port}/`;
  const page = hasTerminal() && !flags.json ? new LeaguePage(address) : null;
  const tell = (news: string): void => page === null ? output.warn(news) : page.tell(news);
  const interruption = new AbortController();
  let hasFaults = false;

  const publish = async ({ table, keptGames, activity }: Season): Promise<void> => {
    const details = {
      folder: folder.path,
      verdict: leagueNotes(table, activity),
      updatedAt: timestamp(),
    };
    await writeSite(site, leagueSummary(league, table, keptGames, details), tell);
    if (flags.csv !== undefined) writeCsv(flags.csv, table);
    page?.show(table, activity);
  };
  const season = new Season(league, run, folder, {
    ...{ entries: userPath(entries), yardsticks, unsandboxed: flags.unsandboxed ?? false },
    ...{ games: flags.games ?? null, interruption: interruption.signal, tell, publish },
    onPlayed({ seed, bots, result }): void {
      hasFaults ||= faultsOf(result).length > 0;
      const [names, versions] = (["name", "version"] as const).map((key) =>
        bots.map((bot) => league.versions[bot][key])
      );
      output.printJson({ game: run.game.id, seed, bots: names, versions, ...result });
    },
  });
  const stop = async (): Promise<void> => {
    interruption.abort();
    season.save();
    await publish(season);
    const { table, activity } = season;
    printTable(table, output, leagueNotes(table, activity));
    // The page took its refusals with it. Without a page, each was told when it came.
    if (page !== null) output.warn(...table.plan.refused.map(describeRefused));
  };
  let stopping: Promise<void> | undefined;
  const cancel = beforeSignalExit(() => stopping ??= stop());

  if (page === null) output.warn(`The site is at ${address}`);
  const running = season.run();
  const hasEnded = await (page === null ? running.then(() => true) : watch(running, page, options));
  await (stopping ??= stop());
  cancel();
  // The user has left, so the games in progress are not awaited. They could take minutes.
  if (!hasEnded) await outputIdle().then(() => exit(STATUS.done));
  const isWhole = season.table.plan.refused.length === 0 && season.activity !== "waiting";
  return flags.games !== undefined && (hasFaults || !isWhole) ? STATUS.failed : STATUS.done;
}

/** Shows `page` while the league is `running`. Returns false if the user has left before its end. */
async function watch(
  running: Promise<void>,
  page: LeaguePage,
  options: ArcadeOptions,
): Promise<boolean> {
  let hasEnded = false;
  await openArcade(options, ({ stage }) => {
    running.then(() => hasEnded = true, (error) => stage.fail(error)).finally(() => stage.wake());
    return stage.showWhile(() => !hasEnded, () => showPage(stage, page));
  });
  return hasEnded;
}
