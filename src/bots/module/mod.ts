import { asUsageError, Refusal } from "../../core/refusal.ts";
import { quote } from "../../core/wording.ts";
import { readParams, type TypedParams } from "../../engine/params.ts";
import { Fault, type PlayerContext } from "../../engine/player.ts";
import { loadedGames, suggestGame } from "../../games/mod.ts";
import { InstanceKeeper } from "../instance_keeper.ts";
import type { RunningBot, RunOptions } from "../running_bot.ts";
import type { SandboxPool } from "../sandbox/sandbox_pool.ts";
import type { CompiledBot } from "./compile.ts";
import { ModuleInstance } from "./instance.ts";
import { ModuleTransport } from "./transport.ts";

/** Loads the bot in a sandbox of `pool`. If a game kills that, the next game gets another. */
export async function launchModule(
  bot: CompiledBot,
  typed: TypedParams,
  pool: SandboxPool,
  options: RunOptions,
): Promise<RunningBot> {
  const open = (): Promise<ModuleInstance | Fault> => ModuleInstance.open(bot, pool, options);
  const first = await open();
  if (first instanceof Fault) throw new Refusal(first.message);
  const keeper = new InstanceKeeper(first, open);
  try {
    const { game: id, name, seats, paramTypes, hasJudge } = first.facts;
    const game = loadedGames().find((game) => game.id === id);
    if (game === undefined) {
      throw new Refusal(`its game is ${quote(id)}; ${suggestGame(id)}`);
    }
    const params = asUsageError(() => readParams(paramTypes, typed));
    const createTransport = (context: PlayerContext, given = params): ModuleTransport =>
      new ModuleTransport({ game, params: given, keeper }, context, options);
    return {
      ...{ game, name, seats, params, paramTypes, createTransport },
      // An isolated module gets a new realm in the same process.
      isReadyFor: (seed) => bot.isIsolated || keeper.isReadyFor(seed),
      createJudge: hasJudge ? createTransport : null,
      close: () => keeper.close(),
    };
  } catch (error) {
    keeper.close();
    throw error;
  }
}
