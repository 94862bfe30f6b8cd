import { GAMES } from "../../games/mod.ts";
import { displayPath } from "../../platform/paths.ts";
import { botNote, listBots } from "../../bots/catalog.ts";
import { tabulate } from "../../tui/text.ts";
import { Output } from "../reports/output.ts";

export function botList(flags: { json?: boolean; ascii?: boolean }): number {
  const output = new Output(flags.ascii);
  const bots = GAMES.flatMap((game) => listBots(game).map((file) => ({ game, file })));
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
