/** `game new`, `check`, `add`, `remove` and `list`. */

import type { Command } from "@commander-js/extra-typings";
import { extname, join } from "node:path";
import { SOURCE_FOLDER } from "../../bots/api.ts";
import { Refusal, UsageError, withContext } from "../../core/refusal.ts";
import { suggestWord } from "../../core/settings.ts";
import { counted, quote } from "../../core/wording.ts";
import { checkGame } from "../../games/check.ts";
import { isBundledId, loadedGames } from "../../games/mod.ts";
import { createFile, exists, readText, removeFile } from "../../platform/files.ts";
import {
  commandPrefix,
  dataFolder,
  displayPath,
  shellWord,
  userFolder,
  userPath,
} from "../../platform/paths.ts";
import { addedGames, addGame, importGameFile, loadUserGame } from "../../store/user_games.ts";
import { tabulate } from "../../tui/text.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { addProjectConfig } from "../project.ts";
import { Output } from "../reports/output.ts";
import { type Finish, STATUS } from "../status.ts";

interface GameFlags {
  saves?: string;
  json?: boolean;
  ascii?: boolean;
}

type Handler = (operand: string, flags: GameFlags, output: Output) => void | Promise<void>;

export function addGameCommands(parent: Command, finish: Finish): void {
  const group = parent.command("game").description("write, check, add and list games")
    .helpCommand("help [COMMAND]", "show a command's flags")
    .addHelpText("after", examples("game new four", "game add four.ts"));
  const add = (usage: string, about: string, example: string, handle: Handler): Command =>
    group.command(usage).description(about).addOption(FLAGS.saves).addOption(FLAGS.ascii)
      .addHelpText("after", examples(`game ${example}`))
      .action(async function (): Promise<void> {
        const flags: GameFlags = this.opts();
        await handle(this.args[0], flags, new Output(flags.ascii));
        finish(STATUS.done);
      }) as unknown as Command;
  add("new <NAME>", "write Connect Four under that name, to make your own", "new four", gameNew);
  add("check <FILE>", "play a game at random, and say what is wrong", "check four.ts", gameCheck)
    .addOption(FLAGS.json);
  add("add <FILE>", "keep a copy, so that the menus have the game", "add four.ts", gameAdd);
  add("remove <ID>", "remove an added game, but not its saves", "remove four", gameRemove);
  add("list", "list the bundled and the added games", "list", gameList).addOption(FLAGS.json);
}

function gameNew(typed: string, _flags: GameFlags, output: Output): void {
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
  addProjectConfig(userFolder(), output);
}

async function gameCheck(typed: string, flags: GameFlags, output: Output): Promise<void> {
  const path = userPath(typed);
  await loadUserGame(path);
  const { exported, file } = await importGameFile(path);
  const report = checkGame(exported, file);
  const { id, games, steps, ends, warnings } = report;
  const endings = Object.entries(ends).map(([end, count]) => `${end} ${count}`).join(", ");
  if (flags.json) return output.printJson(report);
  output.print(
    `${id} is sound: ${counted(games, "game")} at random, of ${counted(steps, "step")} in all.`,
    `They ended by: ${endings}.`,
  );
  output.warn(...warnings.map((warning) => `warning: ${warning}`));
}

async function gameAdd(typed: string, flags: GameFlags, output: Output): Promise<void> {
  await gameCheck(typed, flags, output);
  const path = userPath(typed);
  const [{ id }, { file }] = [await loadUserGame(path), await importGameFile(path)];
  await addGame(dataFolder(flags.saves), id, file.source, extname(path));
  output.print(
    `Added ${id}. It is in the menus, and ${commandPrefix()} play ${id} opens it.`,
    `After an edit, add it again: ${commandPrefix()} game add ${shellWord(typed)}`,
  );
}

function gameRemove(id: string, flags: GameFlags, output: Output): void {
  const added = addedGames(dataFolder(flags.saves));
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

function gameList(_operand: string, flags: GameFlags, output: Output): void {
  const games = loadedGames().map(({ id, ui, seatCounts, file }) => {
    return { game: id, title: ui.title, seats: seatCounts, path: file && displayPath(file.path) };
  });
  if (flags.json) return games.forEach((game) => output.printJson(game));
  const rows = games.map(({ game, title, seats, path }) => [game, title, `${seats}`, path ?? ""]);
  const lines = tabulate([["GAME", "TITLE", "SEATS", "FILE"], ...rows], "llll");
  output.print(...lines.map((line) => line.trimEnd()));
}
