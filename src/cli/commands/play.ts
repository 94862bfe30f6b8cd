import type { Command } from "@commander-js/extra-typings";
import { runMainMenu } from "../../app/menus/main_menu.ts";
import { openArcade } from "../../app/mod.ts";
import { playSeries, resumeSeries } from "../../app/play/series.ts";
import type { BotFile } from "../../bots/bot_file.ts";
import { listBots, seatFor } from "../../bots/catalog.ts";
import { type Entry, entryOf } from "../../bots/entries.ts";
import { findBots } from "../../bots/lineup.ts";
import { asUsageError, UsageError } from "../../core/refusal.ts";
import { checkSeats } from "../../engine/params.ts";
import type { SeatConfig } from "../../engine/start_match.ts";
import { gameConfig } from "../../formats/config.ts";
import { personName, tidyName } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { DEFAULT_GAME, listedGames, loadGames } from "../../games/mod.ts";
import { userPath } from "../../platform/paths.ts";
import { readSave } from "../../store/saves.ts";
import { type CommandContext, commandContext, type CommandFlags } from "../context.ts";
import { FLAGS, repeatable } from "../flags.ts";
import { optionsHelp } from "../game_help.ts";
import { applySettings } from "../game_options.ts";
import { examples } from "../help.ts";
import { namedGame } from "../load_games.ts";
import { commandLoader } from "../loader.ts";
import { checkRoomFor } from "../seats.ts";

interface PlayFlags extends CommandFlags {
  game?: Game;
  load?: string;
  vs?: string[];
  set?: string[];
}

export function addPlay(parent: Command): void {
  parent.command("play").description("open the arcade")
    .argument("[GAME]", `${listedGames().map(({ id }) => id).join(", ")}, or a game's file`)
    .optionsGroup("Straight into a game:")
    .option("--load <FILE>", "resume a save or an exchange file")
    .option("--vs <BOT>", "play this bot, program or server at once; may be repeated", repeatable)
    .addOption(FLAGS.seed).addOption(FLAGS.set).addOption(FLAGS.moveMs).addOption(FLAGS.bankMs)
    .addOption(FLAGS.startMs)
    .addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addOption(FLAGS.league)
    .addHelpText("after", optionsHelp)
    .addHelpText("after", examples("play battleships", 'play tictactoe --vs "exec:python3 bot.py"'))
    .action((game, flags) => play(game, flags));
}

async function play(gameId: string | undefined, flags: PlayFlags): Promise<void> {
  const named = gameId === undefined ? flags.game : await namedGame(gameId);
  if (flags.load !== undefined || flags.vs !== undefined || flags.set !== undefined) {
    await loadGames();
  }
  const saved = flags.load === undefined ? null : readSave(userPath(flags.load));
  if (saved !== null && named !== undefined && saved.game !== named) {
    throw new UsageError(`${flags.load} holds a game of ${saved.game.id}, not of ${named.id}`);
  }
  const entries = (flags.vs ?? []).map(entryOf);
  const stranger = entries.find(({ label }) => saved?.seats.every(({ bot }) => bot !== label));
  if (stranger !== undefined) {
    throw new UsageError(`${stranger.label} has no seat in ${flags.load}`);
  }
  const context = commandContext(flags);
  const { options } = context;
  const { namedBots, game = DEFAULT_GAME } = await tryOpponents(
    entries,
    saved?.game ?? named,
    context,
  );
  const own = gameConfig(options.config, game);
  own.settings = applySettings(game, own.settings, flags.set, options.dataFolder);
  await openArcade({ ...options, namedBots }, async (arcade) => {
    if (saved !== null) await resumeSeries(arcade, saved, () => {});
    else if (namedBots.length > 0) {
      const seats: SeatConfig[] = [
        { kind: "person", name: tidyName(arcade.playerName) || personName(0) },
        ...namedBots.map((file) => seatFor(asListed(game, file))),
      ];
      await playSeries(arcade, { game, settings: own.settings, seats }, () => {});
    }
    await runMainMenu(arcade, game);
  });
}

/**
 * Returns the listed bot that `file` is, since a person's record against it is kept under the name
 * in the menus.
 */
function asListed(game: Game, file: BotFile): BotFile {
  if (Object.keys(file.params ?? {}).length > 0) return file;
  return {
    ...file,
    ...listBots(game).find(({ path, name }) => path === file.path && name === file.name),
  };
}

/** Tries each opponent before the screen opens, and returns them with what they play. */
async function tryOpponents(
  entries: readonly Entry[],
  wanted: Game | undefined,
  context: CommandContext,
): Promise<{ namedBots: BotFile[]; game?: Game }> {
  using loader = commandLoader(context);
  const opponents = await findBots(entries, wanted, loader);
  for (const file of opponents) {
    const { game, seats, close } = await loader.load(file);
    close();
    wanted ??= game;
    if (game !== wanted) throw new UsageError(`${file.label} plays ${game.id}, not ${wanted.id}`);
    checkRoomFor(game, opponents.length + 1);
    asUsageError(() => checkSeats(file.label, seats, opponents.length + 1));
  }
  return { namedBots: opponents, game: wanted };
}
