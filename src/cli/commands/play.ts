import type { Command } from "@commander-js/extra-typings";
import { runMainMenu } from "../../app/menus/main_menu.ts";
import { openArcade } from "../../app/mod.ts";
import { resumeSeries } from "../../app/play/series.ts";
import { UsageError } from "../../core/refusal.ts";
import { GAMES } from "../../games/mod.ts";
import { userPath } from "../../platform/paths.ts";
import { readSave } from "../../store/saves.ts";
import { type ArcadeFlags, arcadeOptions } from "../arcade_options.ts";
import { FLAGS } from "../flags.ts";
import { applySettings, namedGame, optionsHelp } from "../game_options.ts";
import type { Finish } from "../status.ts";

interface PlayFlags extends ArcadeFlags {
  load?: string;
  set?: string[];
}

export function addPlay(parent: Command, finish: Finish): void {
  parent.command("play").description("open the arcade")
    .argument("[GAME]", `the menu to open: ${GAMES.map(({ id }) => id).join(", ")}`)
    .option("--load <FILE>", "resume a save or an exchange file")
    .addOption(FLAGS.seed).addOption(FLAGS.set).addOption(FLAGS.moveMs).addOption(FLAGS.bankMs)
    .addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", optionsHelp)
    .action(async (game, flags) => finish(await play(game, flags)));
}

async function play(gameId: string | undefined, flags: PlayFlags): Promise<number> {
  const named = namedGame(gameId);
  const saved = flags.load === undefined ? null : readSave(userPath(flags.load));
  const game = saved?.game ?? named;
  if (gameId !== undefined && game !== named) {
    throw new UsageError(`${flags.load} holds a game of ${game.id}, not of ${named.id}`);
  }
  const options = arcadeOptions(flags);
  const own = options.config.games[game.id];
  own.settings = applySettings(game, own.settings, flags.set, options.dataFolder);
  await openArcade(options, async (arcade) => {
    if (saved !== null) await resumeSeries(arcade, saved, () => {});
    await runMainMenu(arcade, game);
  });
  return 0;
}
