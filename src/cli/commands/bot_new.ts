import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Refusal, UsageError, within } from "../../core/refusal.ts";
import { quote } from "../../core/wording.ts";
import { createFile, readText } from "../../platform/files.ts";
import { commandPrefix, displayPath, shellWord } from "../../platform/paths.ts";
import { botLabel, botsFolder, listBots, userRoot } from "../../bots/catalog.ts";
import { namedGame } from "../game_options.ts";
import { Output } from "../reports/output.ts";

export function botNew(typed: string, flags: { game: string; ascii?: boolean }): number {
  const game = namedGame(flags.game);
  const name = typed.replace(/\.ts$/, "");
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63}$/u.test(name) || name.endsWith("_test")) {
    throw new UsageError(
      `${
        quote(typed)
      } cannot name a bot: start with a letter, go on with letters, digits, - and _, ` +
        "and do not end in _test",
    );
  }
  const namesake = listBots(game).find((bot) => bot.name === name);
  if (namesake !== undefined) {
    throw new Refusal(`${displayPath(namesake.path)} exists already; choose another name`);
  }
  const path = join(botsFolder(userRoot(), game), `${name}.ts`);
  const starter = readText(fileURLToPath(new URL("./starter.ts", game.bots.api)), 1);
  within(displayPath(path), () => createFile(path, starter));
  const [run, own] = [commandPrefix(), shellWord(botLabel(game, name))];
  new Output(flags.ascii).print(
    `Wrote ${displayPath(path)}. Edit it, and:`,
    `  watch it    ${run} auto --bot ${own} --watch`,
    `  check it    ${run} bot check ${own}`,
    `  measure it  ${run} arena ${own} ${botLabel(game, "random")}${
      game.seatCounts[0] === 1 ? " --solo" : ""
    }`,
  );
  return 0;
}
