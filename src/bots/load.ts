import { reasonOf, Refusal, UsageError } from "../core/refusal.ts";
import type { Params } from "../engine/bot.ts";
import { guessParams } from "../engine/params.ts";
import type { PlayerSource } from "../engine/player.ts";
import { tidyName } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { GAMES } from "../games/mod.ts";
import { OutOfHandles } from "../platform/files.ts";
import { type BotFile, kindOf } from "./catalog.ts";
import { launchProgram } from "./program/mod.ts";
import { RemotePlayer, type RunningBot, type RunOptions } from "./remote_player.ts";
import { launchBot } from "./sandbox/mod.ts";
import { findSources, type Sources } from "./sandbox/sources.ts";

export interface LaunchOptions extends RunOptions {
  dataFolder: string;
}

/** A bot that is loaded, with the game that it plays and the name that it goes by. */
export interface LoadedBot extends PlayerSource {
  file: BotFile;
  game: Game;
  name: string;
  /** The seat counts that it has declared. Null: all of its game's. */
  seats: readonly number[] | null;
  /** Those that its label sets, as values. */
  params: Params;
  close(): void;
}

export class BotLoadError extends Refusal {
  constructor(readonly file: BotFile, readonly reason: string) {
    super(`${file.label} cannot be loaded: ${reason}`);
  }
}

/**
 * Starts a bot, or throws a `BotLoadError`. A parameter that it lacks is a `UsageError`. `sources`
 * stand in for a module's files as they are now.
 */
export async function loadBot(
  file: BotFile,
  options: LaunchOptions,
  sources?: Sources,
): Promise<LoadedBot> {
  try {
    const { game, name, seats = null, params = {}, createTransport, close } = await launch(
      file,
      options,
      sources,
    );
    return {
      file,
      game,
      name: tidyName(name || file.name),
      seats,
      params,
      createPlayer: (context) => new RemotePlayer(createTransport(context), context),
      close,
    };
  } catch (error) {
    if (error instanceof OutOfHandles) throw error;
    if (error instanceof UsageError) throw new UsageError(`${file.label}: ${error.message}`);
    throw new BotLoadError(file, reasonOf(error));
  }
}

async function launch(
  file: BotFile,
  options: LaunchOptions,
  sources?: Sources,
): Promise<RunningBot> {
  const { path, command, game = GAMES[0], params = {} } = file;
  if (command !== undefined) return launchProgram(command, game, guessParams(params), options);
  if (kindOf(file) === "server") {
    // Loaded only now, since node:http would slow every start.
    const { connectServer } = await import("./http/mod.ts");
    return await connectServer(new URL(path), options, game);
  }
  return await launchBot(sources ?? await findSources(path, options.dataFolder), options, params);
}
