/** Runs one of Botcade's own bots without a sandbox, so that it can sit in many games at once. */

import { asUsageError, Refusal } from "../core/refusal.ts";
import { declarationsOf } from "../engine/bot.ts";
import type { CallHooks } from "../engine/bot_runner.ts";
import { LocalPlayer } from "../engine/local_player.ts";
import { readParams } from "../engine/params.ts";
import { Fault } from "../engine/player.ts";
import type { Game } from "../games/game.ts";
import { now } from "../platform/clock.ts";
import { botImports } from "./api.ts";
import type { BotFile } from "./bot_file.ts";
import type { BotLoader, LoadedBot } from "./load.ts";
import { BotModule } from "./sandbox/runtime/bot_module.ts";
import type { GuardedHost } from "./sandbox/runtime/host.ts";

/** The bot has no time limit, and its module starts afresh in each game, as it does in a sandbox. */
export async function loadInProcess(
  file: BotFile,
  game: Game,
  loader: BotLoader,
): Promise<Pick<LoadedBot, "game" | "seats" | "createPlayer">> {
  const [{ script }, libraries] = await Promise.all([loader.compile(file), librariesOf(game)]);
  // A module asks no more of its host than this, since our bots import none of Node's modules.
  const host: Pick<GuardedHost, "evaluate"> = { evaluate: (code) => globalThis.eval(code) };
  const module = new BotModule(script, host as GuardedHost, libraries);
  const first = await module.load();
  if (first instanceof Fault) throw new Refusal(`${file.label} cannot be loaded: ${first.message}`);
  const { paramTypes, seats } = declarationsOf(first);
  const params = asUsageError(() => readParams(paramTypes, file.params ?? {}));
  const shared = { load: () => module.load(), params, moveMs: loader.options.moveMs };
  return {
    game,
    seats,
    createPlayer(context): LocalPlayer {
      const view = (): unknown => context.state.view(context.seat);
      return new LocalPlayer({ ...shared, view, hooks: thinkingHooks(module) }, context);
    },
  };
}

async function librariesOf({ id }: Game): Promise<Record<string, () => unknown>> {
  const entries = ["botcade/game", `botcade/${id}`].map(async (specifier) => {
    const library = await import(botImports()[specifier]);
    return [specifier, () => library];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Tells `module` how long it has thought in one game, by which it chooses how to load itself. */
function thinkingHooks(module: BotModule): CallHooks {
  let [began, totalMs] = [0, 0];
  return {
    before: () => void (began = now()),
    after(): null {
      module.noteThinking(totalMs += now() - began);
      return null;
    },
  };
}
