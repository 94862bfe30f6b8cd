import { type Command, Option } from "@commander-js/extra-typings";
import { basename, join } from "node:path";
import { botsFolder, listBots, userRoot } from "../../bots/catalog.ts";
import { programLabel } from "../../bots/label.ts";
import { needsGameFlag } from "../../bots/lineup.ts";
import { findProjectConfig, knowsBotcade, projectSettings } from "../../bots/new/project.ts";
import { ENDINGS, type Language, sampleTest, starterOf } from "../../bots/new/starters.ts";
import { Refusal, UsageError, within } from "../../core/refusal.ts";
import { quote } from "../../core/wording.ts";
import { botLabel } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/mod.ts";
import { canonical, createFile, exists } from "../../platform/files.ts";
import {
  commandPrefix,
  displayPath,
  PROGRAM_FOLDER,
  PYTHON,
  shellWord,
} from "../../platform/paths.ts";
import { FLAGS } from "../flags.ts";
import { namedGame } from "../game_options.ts";
import { examples } from "../help.ts";
import { Output } from "../reports/output.ts";
import type { Finish } from "../status.ts";

interface NewFlags {
  game: string;
  language?: Language;
  ascii?: boolean;
}

const LANGUAGES = Object.keys(ENDINGS) as Language[];

export function addBotNew(parent: Command, finish: Finish): void {
  parent.command("new").description("write a starter bot into bots/")
    .argument("<NAME>", "the bot's name, and its file's")
    .option("--game <GAME>", GAMES.map(({ id }) => id).join(", "), GAMES[0].id)
    .addOption(
      new Option("--language <LANGUAGE>", "a module by default, or a program")
        .choices(LANGUAGES),
    )
    .addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("bot new mine", "bot new mine --game cube --language python"))
    .action((name, flags) => finish(botNew(name, flags)));
}

function botNew(typed: string, flags: NewFlags): number {
  const game = namedGame(flags.game);
  const { language = LANGUAGES.find((it) => typed.endsWith(ENDINGS[it])) ?? "typescript" } = flags;
  const ending = ENDINGS[language];
  const name = typed.endsWith(ending) ? typed.slice(0, -ending.length) : typed;
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63}$/u.test(name) || name.endsWith("_test")) {
    throw new UsageError(
      `${quote(typed)} cannot name a bot: start with a letter, ` +
        "go on with letters, digits, - and _, and do not end in _test",
    );
  }
  const path = join(botsFolder(userRoot(), game), name + ending);
  const isModule = language === "typescript";
  if (!isModule && ["json", "random"].includes(name)) {
    throw new UsageError(`${name}.py would hide Python's own ${name}; choose another name`);
  }
  const namesake = isModule ? listBots(game).find((bot) => bot.name === name)?.path : undefined;
  if (namesake !== undefined || exists(path)) {
    throw new Refusal(`${displayPath(namesake ?? path)} exists already; choose another name`);
  }
  write(path, starterOf(game, language));
  const output = new Output(flags.ascii);
  const label = isModule ? botLabel(game, name) : programLabel([PYTHON, displayPath(path)]);
  output.print(`Wrote ${displayPath(path)}. Edit it, and:`, ...nextSteps(game, label));
  if (isModule && canonical(userRoot()) !== PROGRAM_FOLDER) addProject(game, path, output);
  return 0;
}

function nextSteps(game: Game, label: string): string[] {
  const [run, own] = [commandPrefix(), shellWord(label)];
  const flag = needsGameFlag([label], game) ? ` --game ${game.id}` : "";
  const solo = game.seatCounts[0] === 1 ? " --solo" : "";
  return [
    `  watch it    ${run} auto --bot ${own}${flag} --watch`,
    `  check it    ${run} bot check ${own}${flag}`,
    `  measure it  ${run} arena ${own} ${botLabel(game, "random")}${solo}`,
  ];
}

/** Adds a `deno.json` and a test of the bot at `path`, where there are none. */
function addProject(game: Game, path: string, output: Output): void {
  const config = findProjectConfig(userRoot());
  if (config !== undefined && !knowsBotcade(config)) {
    const settings = JSON.stringify(projectSettings()).slice(1, -1);
    return output.print(
      `For types and tests, add this to ${displayPath(config)}:`,
      `  ${settings}`,
    );
  }
  const testPath = path.replace(/\.ts$/, "_test.ts");
  const added = [
    [config ?? join(userRoot(), "deno.json"), `${JSON.stringify(projectSettings(), null, 2)}\n`],
    [testPath, sampleTest(game, basename(path))],
  ].filter(([path]) => !exists(path));
  for (const [path, text] of added) write(path, text);
  const names = added.map(([path]) => displayPath(path)).join(" and ");
  output.print("  test it     deno test", ...added.length > 0 ? [`Also wrote ${names}.`] : []);
}

function write(path: string, text: string): void {
  within(displayPath(path), () => createFile(path, text));
}
