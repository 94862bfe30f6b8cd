import { type Command, Option } from "@commander-js/extra-typings";
import { basename, dirname, join } from "node:path";
import { botsFolder, listBots, userRoot } from "../../bots/catalog.ts";
import { isBotFile } from "../../bots/folders.ts";
import { gameWords } from "../../bots/lineup.ts";
import { ENDINGS, type Language, sampleTest, starterOf } from "../../bots/new/starters.ts";
import { Refusal, UsageError, withContext } from "../../core/refusal.ts";
import { quote } from "../../core/wording.ts";
import { botLabel } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { DEFAULT_GAME } from "../../games/mod.ts";
import { canonical, createFile, exists } from "../../platform/files.ts";
import { commandPrefix, displayPath, PROGRAM_FOLDER, shellWord } from "../../platform/paths.ts";
import { commandContext, type CommandFlags } from "../context.ts";
import { addDenoConfig, addGameTypes } from "../deno_config.ts";
import { FLAGS, gameFlag } from "../flags.ts";
import { examples } from "../help.ts";

interface NewFlags extends CommandFlags {
  game?: Game;
  language?: Language;
}

const LANGUAGES = Object.keys(ENDINGS) as Language[];

export function addBotNew(parent: Command): void {
  parent.command("new").description("write a starter bot into bots/")
    .argument("<NAME>", "the bot's name, and its file's")
    .addOption(gameFlag(`what it plays: an id or a game's file (default: ${DEFAULT_GAME.id})`))
    .addOption(
      new Option("--language <LANGUAGE>", "what it is written in (default: typescript)")
        .choices(LANGUAGES),
    )
    .addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("bot new mine", "bot new mine --game cube --language python"))
    .action((name, flags) => botNew(name, flags));
}

function botNew(typed: string, flags: NewFlags): void {
  const { game = DEFAULT_GAME } = flags;
  const { language = LANGUAGES.find((it) => typed.endsWith(ENDINGS[it])) ?? "typescript" } = flags;
  const ending = ENDINGS[language];
  const name = typed.endsWith(ending) ? typed.slice(0, -ending.length) : typed;
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63}$/u.test(name) || !isBotFile(name + ending)) {
    throw new UsageError(
      `${quote(typed)} cannot name a bot: start with a letter, ` +
        "go on with letters, digits, - and _, and do not name it as a test",
    );
  }
  const path = join(botsFolder(userRoot(), game), name + ending);
  const isModule = language === "typescript";
  if (language === "python" && ["json", "random"].includes(name)) {
    throw new UsageError(`${name}.py would hide Python's own ${name}; choose another name`);
  }
  const namesake = listBots(game).find((bot) => bot.name === name)?.path;
  if (namesake !== undefined || exists(path)) {
    throw new Refusal(`${displayPath(namesake ?? path)} exists already; choose another name`);
  }
  write(path, starterOf(game, language, dirname(path)));
  const { output } = commandContext(flags);
  const label = botLabel(game, name);
  output.print(`Wrote ${displayPath(path)}. Edit it, and:`, ...nextSteps(game, label));
  if (!isModule || canonical(userRoot()) === PROGRAM_FOLDER) return;
  if (game.file !== undefined) addGameTypes(userRoot(), game.id, game.file.path, output);
  else if (addDenoConfig(userRoot(), output)) {
    const testPath = path.replace(/\.ts$/, "_test.ts");
    if (!exists(testPath)) write(testPath, sampleTest(game, basename(path)));
    output.print(`deno test runs its test, ${displayPath(testPath)}.`);
  }
}

function nextSteps(game: Game, label: string): string[] {
  const [run, own] = [commandPrefix(), shellWord(label)];
  const flagFor = (...labels: string[]): string =>
    gameWords(labels, game).map((word) => ` ${shellWord(word)}`).join("");
  const [flag, rival] = [flagFor(label), botLabel(game, "random")];
  const solo = game.seatCounts[0] === 1 ? " --solo" : "";
  return [
    `  watch it    ${run} auto --bot ${own}${flag} --watch`,
    `  check it    ${run} bot check ${own}${flag}`,
    `  measure it  ${run} arena ${own} ${rival}${flagFor(label, rival)}${solo}`,
  ];
}

function write(path: string, text: string): void {
  withContext(displayPath(path), () => createFile(path, text));
}
