/** Finds and loads the bot that judges a game. */

import { join } from "node:path";
import type { BotFile } from "../bots/bot_file.ts";
import { botsFolder, findBot } from "../bots/catalog.ts";
import type { LoadedBot } from "../bots/load.ts";
import { UsageError } from "../core/refusal.ts";
import { botLabel } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";

/** The game's own judge, or null. It is found by its path, since a user's bot may have its name. */
export function bundledJudge(game: Game): BotFile | null {
  const { judge: name } = game.review;
  if (name === null) return null;
  const label = botLabel(game, name);
  return game.file === undefined
    ? { ...findBot(join(botsFolder(PROGRAM_FOLDER, game), `${name}.ts`), game), label }
    : { label, name, path: game.file.path, isGeneric: true };
}

export function noJudgeMessage({ id }: Game): string {
  return `${id} has no judge of its own; name a bot that has one with --with`;
}

/** Refuses a bot that cannot judge `game`. */
export function checkJudge(bot: LoadedBot, game: Game): void {
  const { label } = bot.file;
  if (bot.game !== game) throw new UsageError(`${label} plays ${bot.game.id}, not ${game.id}`);
  if (bot.createJudge !== null) return;
  throw new UsageError(
    `${label} has no judge(view, memory), which only a TypeScript or JavaScript bot can have`,
  );
}
