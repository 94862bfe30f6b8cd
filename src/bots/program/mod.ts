import { MachineFailure, reasonOf } from "../../core/refusal.ts";
import type { Params } from "../../engine/bot.ts";
import { Fault } from "../../engine/player.ts";
import { InstanceKeeper } from "../instance_keeper.ts";
import type { BotFacts, RunningBot, RunOptions } from "../running_bot.ts";
import { startLimit } from "../time_budget.ts";
import type { ProgramProcess } from "./program_process.ts";
import { ProgramTransport } from "./transport.ts";

/** A bot that speaks JSON Lines: a command that the user gave, or a project that has been built. */
export interface Program extends BotFacts {
  /** The parameters in its `bot.json`, over which those of its label are laid. */
  defaults?: Params;
  /** How long it says that it needs to start, which counts if `--start-ms` is less. */
  startMs?: number;
  /** Whether its `bot.json` asks for an observation with each move. */
  observation?: boolean;
  start(): ProgramProcess;
}

/** Starts a program. If a game ends that process, the next game gets another. */
export function launchProgram(program: Program, given: RunOptions): RunningBot {
  const { game, name, seats, params, defaults, startMs = 0, observation = false, start } = program;
  const options = { ...given, startMs: Math.max(startMs, startLimit(given)) };
  const restart = (): Promise<ProgramProcess | Fault> =>
    Promise.try(start).catch((error) => {
      if (error instanceof MachineFailure) throw error;
      return new Fault("load", reasonOf(error));
    });
  const keeper = new InstanceKeeper(start(), restart);
  const player = { game, params: { ...defaults, ...params }, observation, keeper };
  return {
    ...{ game, name, seats, params },
    isReadyFor: (seed) => keeper.isReadyFor(seed),
    createTransport: (context) => new ProgramTransport(player, context, options),
    createJudge: null,
    close: () => keeper.close(),
  };
}
