import { reasonOf } from "../../core/refusal.ts";
import type { Params } from "../../engine/bot.ts";
import { Fault } from "../../engine/player.ts";
import type { Game } from "../../games/game.ts";
import { OutOfHandles } from "../../platform/files.ts";
import type { RunningBot, RunOptions } from "../remote_player.ts";
import { Connection } from "./connection.ts";
import { type Program, ProgramTransport } from "./transport.ts";

/** Starts a program. If a game ends that process, the next game gets another. */
export function launchProgram(
  command: readonly string[],
  game: Game,
  params: Params,
  options: RunOptions,
): RunningBot {
  let connection = new Connection(command);
  let closed = false;
  const program: Program = {
    game,
    params,
    get connection(): Connection {
      return connection;
    },
    restart(): Fault | null {
      if (closed) return connection.death;
      connection.close();
      try {
        connection = new Connection(command);
        return null;
      } catch (error) {
        if (error instanceof OutOfHandles) throw error;
        return new Fault("load", reasonOf(error));
      }
    },
  };
  return {
    game,
    name: null,
    params,
    createTransport: (context) => new ProgramTransport(program, context, options),
    close(): void {
      closed = true;
      connection.close();
    },
  };
}
