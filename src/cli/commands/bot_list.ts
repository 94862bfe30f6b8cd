import type { Command } from "@commander-js/extra-typings";
import { botNote, listBots } from "../../bots/catalog.ts";
import { loadedGames } from "../../games/mod.ts";
import { displayPath } from "../../platform/paths.ts";
import { commandContext, type CommandFlags } from "../context.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { columns } from "../reports/figures.ts";

export function addBotList(parent: Command): void {
  parent.command("list").description("list the bots in bots/, without running them")
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("bot list"))
    .action((flags) => botList(flags));
}

function botList(flags: CommandFlags): void {
  const { output } = commandContext(flags);
  const bots = loadedGames().flatMap((game) => listBots(game).map((file) => ({ game, file })));
  for (const { game, file } of bots) {
    output.printJson({ game: game.id, bot: file.label, path: displayPath(file.path) });
  }
  const rows = bots.map(({ game, file }) => [file.label, game.id, botNote(game, file)]);
  output.print(...columns([["BOT", "GAME", "NOTE"], ...rows], "lll"));
}
