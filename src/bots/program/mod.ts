import { MachineFailure, reasonOf } from "../../core/refusal.ts";
import type { Params } from "../../engine/bot.ts";
import { Fault } from "../../engine/player.ts";
import type { Game } from "../../games/game.ts";
import { InstanceKeeper } from "../instance_keeper.ts";
import type { RunningBot, RunOptions } from "../remote_player.ts";
import { ProgramProcess } from "./program_process.ts";
import { ProgramTransport } from "./transport.ts";

/** Starts a program. If a game ends that process, the next game gets another. */
export function launchProgram(
  command: readonly string[],
  game: Game,
  params: Params,
  options: RunOptions,
): RunningBot {
  const restart = (): Promise<ProgramProcess | Fault> =>
    Promise.try(() => new ProgramProcess(command)).catch((error) => {
      if (error instanceof MachineFailure) throw error;
      return new Fault("load", reasonOf(error));
    });
  const keeper = new InstanceKeeper(new ProgramProcess(command), restart);
  return {
    game,
    name: null,
    params,
    isReadyFor: (seed) => keeper.isReadyFor(seed),
    createTransport: (context) => new ProgramTransport({ game, params, keeper }, context, options),
    close: () => keeper.close(),
  };
}
