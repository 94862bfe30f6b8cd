import type { Command } from "@commander-js/extra-typings";
import { botNote, listBots } from "../../bots/catalog.ts";
import { loadedGames } from "../../games/mod.ts";
import { displayPath } from "../../platform/paths.ts";
import { tabulate } from "../../tui/text.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { Output } from "../reports/output.ts";
import type { Finish } from "../status.ts";

export function addBotList(parent: Command, finish: Finish): void {
  parent.command("list").description("list the bots in bots/, without running them")
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("bot list"))
    .action((flags) => finish(botList(flags)));
}

function botList(flags: { json?: boolean; ascii?: boolean }): number {
  const output = new Output(flags.ascii);
  const bots = loadedGames().flatMap((game) => listBots(game).map((file) => ({ game, file })));
  if (flags.json) {
    for (const { game, file } of bots) {
      output.printJson({ game: game.id, bot: file.label, path: displayPath(file.path) });
    }
  } else {
    const rows = bots.map(({ game, file }) => [file.label, game.id, botNote(game, file)]);
    const lines = tabulate([["BOT", "GAME", "NOTE"], ...rows], "lll");
    output.print(...lines.map((line) => line.trimEnd()));
  }
  return 0;
}
