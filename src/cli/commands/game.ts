/** `game new`, `check`, `add`, `remove` and `list`. */

import type { Command } from "@commander-js/extra-typings";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { SOURCE_FOLDER } from "../../bots/api.ts";
import { Refusal, UsageError, withContext } from "../../core/refusal.ts";
import { suggestWord } from "../../core/settings.ts";
import { counted, quote } from "../../core/wording.ts";
import { checkGame } from "../../games/check.ts";
import { isBundledId, loadedGames } from "../../games/mod.ts";
import { bundleSource } from "../../platform/bundler.ts";
import { createFile, exists, readText, removeFile } from "../../platform/files.ts";
import {
  commandPrefix,
  displayPath,
  shellWord,
  userFolder,
  userPath,
} from "../../platform/paths.ts";
import { addedGames, addGame, importGameFile, loadUserGame } from "../../store/user_games.ts";
import { type CommandContext, commandContext } from "../context.ts";
import { addGameTypes } from "../deno_config.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { columns } from "../reports/figures.ts";

type Handler = (operand: string, context: CommandContext) => void | Promise<void>;

export function addGameCommands(parent: Command): void {
  const group = parent.command("game").description("write, check, add and list games")
    .helpCommand("help [COMMAND]", "show a command's flags")
    .addHelpText("after", examples("game new four", "game add four.ts"));
  const add = (usage: string, about: string, example: string, handle: Handler): Command =>
    group.command(usage).description(about).addOption(FLAGS.saves).addOption(FLAGS.ascii)
      .addHelpText("after", examples(`game ${example}`))
      .action(function (): void | Promise<void> {
        return handle(this.args[0], commandContext(this.opts()));
      }) as unknown as Command;
  add("new <NAME>", "write Connect Four under that name, to make your own", "new four", gameNew);
  add("check <FILE>", "play a game at random, and say what is wrong", "check four.ts", gameCheck)
    .addOption(FLAGS.json);
  add("add <FILE>", "keep a copy, so that the menus have the game", "add four.ts", gameAdd);
  add("remove <ID>", "remove an added game, but not its saves", "remove four", gameRemove);
  add("list", "list the bundled and the added games", "list", gameList).addOption(FLAGS.json);
}

function gameNew(typed: string, { output }: CommandContext): void {
  const name = typed.replace(/\.ts$/, "");
  const id = name.toLowerCase().replaceAll(" ", "-");
  if (!/^[a-z][a-z\d_-]{0,31}$/.test(id)) {
    throw new UsageError(
      `${quote(typed)} cannot name a game: start with a letter from a to z, ` +
        "and go on with up to 31 such letters, digits, - and _",
    );
  }
  if (isBundledId(id)) throw new UsageError(`${id} is Botcade's own; choose another name`);
  const path = join(userFolder(), `${id}.ts`);
  if (exists(path)) throw new Refusal(`${displayPath(path)} exists already; choose another name`);
  const source = readText(join(SOURCE_FOLDER, "games", "starter.ts"), 1)
    .replace(/(?<=^ {2}id: ).*/m, `${JSON.stringify(id)},`)
    .replace(/(?<=^ {2}title: ).*/m, `${JSON.stringify(name.replace(/[_-]+/g, " "))},`);
  withContext(displayPath(path), () => createFile(path, source));
  const [run, file] = [commandPrefix(), `./${id}.ts`];
  output.print(
    `Wrote ${displayPath(path)}, which plays Connect Four. Edit it, and:`,
    `  play it      ${run} play ${file}`,
    `  check it     ${run} game check ${file}`,
    `  write a bot  ${run} bot new mine --game ${file}`,
    `  keep it      ${run} game add ${file}`,
  );
  addGameTypes(userFolder(), id, path, output);
}

async function gameCheck(typed: string, { output }: CommandContext): Promise<void> {
  const path = userPath(typed);
  await loadUserGame(path);
  const { exported, file } = await importGameFile(path);
  // A bot's sandbox gets the game as a script, which not every module can become.
  await bundleSource(`import ${JSON.stringify(pathToFileURL(path).href)};`, {});
  const report = checkGame(exported, file);
  const { id, games, steps, ends, warnings } = report;
  const endings = Object.entries(ends).map(([end, count]) => `${end} ${count}`).join(", ");
  if (output.isJson) return output.printJson(report);
  output.print(
    `${id} is sound: ${counted(games, "game")} at random, of ${counted(steps, "step")} in all.`,
    `They ended by: ${endings}.`,
  );
  output.warn(...warnings.map((warning) => `warning: ${warning}`));
}

async function gameAdd(typed: string, context: CommandContext): Promise<void> {
  const { options, output } = context;
  await gameCheck(typed, context);
  const path = userPath(typed);
  const [{ id }, { file }] = [await loadUserGame(path), await importGameFile(path)];
  await addGame(options.dataFolder, id, file.source, extname(path));
  output.print(
    `Added ${id}. It is in the menus, and ${commandPrefix()} play ${id} opens it.`,
    `After an edit, add it again: ${commandPrefix()} game add ${shellWord(typed)}`,
  );
}

function gameRemove(id: string, { options, output }: CommandContext): void {
  const added = addedGames(options.dataFolder);
  const found = added.find((game) => game.id === id);
  if (found === undefined) {
    const ids = added.map(({ id }) => id);
    const advice = isBundledId(id)
      ? "it comes with Botcade"
      : ids.length > 0
      ? suggestWord(id, ids)
      : "none has been added";
    throw new UsageError(`there is no added game called ${quote(id)}; ${advice}`);
  }
  withContext(displayPath(found.path), () => removeFile(found.path));
  output.print(`Removed ${id}. Its saves and replays are kept.`);
}

function gameList(_operand: string, { output }: CommandContext): void {
  const games = loadedGames().map(({ id, ui, seatCounts, file }) => {
    return { game: id, title: ui.title, seats: seatCounts, path: file && displayPath(file.path) };
  });
  for (const game of games) output.printJson(game);
  const rows = games.map(({ game, title, seats, path }) => [game, title, `${seats}`, path ?? ""]);
  output.print(...columns([["GAME", "TITLE", "SEATS", "FILE"], ...rows], "llll"));
}
