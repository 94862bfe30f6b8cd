import type { Command } from "@commander-js/extra-typings";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { botModuleUrl } from "../../bots/api.ts";
import { botsFolder, listBots, userRoot } from "../../bots/catalog.ts";
import { Refusal, UsageError, within } from "../../core/refusal.ts";
import { quote } from "../../core/wording.ts";
import { botLabel } from "../../formats/names.ts";
import { GAMES } from "../../games/mod.ts";
import { createFile, readText } from "../../platform/files.ts";
import { commandPrefix, displayPath, shellWord } from "../../platform/paths.ts";
import { FLAGS } from "../flags.ts";
import { namedGame } from "../game_options.ts";
import { Output } from "../reports/output.ts";
import type { Finish } from "../status.ts";

export function addBotNew(parent: Command, finish: Finish): void {
  parent.command("new").description("write a starter bot into bots/")
    .argument("<NAME>")
    .option("--game <GAME>", GAMES.map(({ id }) => id).join(", "), GAMES[0].id)
    .addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .action((name, flags) => finish(botNew(name, flags)));
}

function botNew(typed: string, flags: { game: string; ascii?: boolean }): number {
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
  const starter = readText(fileURLToPath(botModuleUrl(game, "starter")), 1);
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
