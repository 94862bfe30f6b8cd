import { reasonOf, Refusal } from "../core/refusal.ts";
import type { PlayerSource } from "../engine/player.ts";
import { isUrl, tidyName } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { OutOfHandles } from "../platform/files.ts";
import type { BotFile } from "./catalog.ts";
import { connectServer } from "./http/mod.ts";
import { RemotePlayer } from "./remote_player.ts";
import { launchBot } from "./sandbox/mod.ts";
import { findSources } from "./sandbox/sources.ts";
import type { TimeLimits } from "./time_budget.ts";

export const DEFAULT_MOVE_MS = 1000;

export interface LaunchOptions extends TimeLimits {
  dataFolder: string;
}

/** A bot that is loaded, with the game that it plays and the name that it goes by. */
export interface LoadedBot extends PlayerSource {
  file: BotFile;
  game: Game;
  name: string;
  close(): void;
}

export class BotLoadError extends Refusal {
  constructor(readonly file: BotFile, readonly reason: string) {
    super(`${file.label} cannot be loaded: ${reason}`);
  }
}

/** Starts a bot, or throws a `BotLoadError`. */
export async function loadBot(file: BotFile, options: LaunchOptions): Promise<LoadedBot> {
  try {
    const { game, name, createTransport, close } = isUrl(file.path)
      ? await connectServer(new URL(file.path), options)
      : await launchBot(await findSources(file.path, options.dataFolder), options);
    return {
      file,
      game,
      name: tidyName(name || file.name),
      createPlayer: (context) => new RemotePlayer(createTransport(context), context),
      close,
    };
  } catch (error) {
    if (error instanceof OutOfHandles) throw error;
    throw new BotLoadError(file, reasonOf(error));
  }
}
