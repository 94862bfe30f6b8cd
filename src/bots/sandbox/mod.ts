import { asUsage, Refusal } from "../../core/refusal.ts";
import { suggestWord } from "../../core/settings.ts";
import { quote } from "../../core/wording.ts";
import type { Params } from "../../engine/bot.ts";
import { readParams, type TypedParams } from "../../engine/params.ts";
import { Fault, type PlayerContext } from "../../engine/player.ts";
import { GAMES } from "../../games/mod.ts";
import type { RunningBot, RunOptions, Transport } from "../remote_player.ts";
import { Connection, type Progress } from "./connection.ts";
import { LOG_LINES_A_MOVE } from "./protocol.ts";
import type { Sources } from "./sources.ts";
import { SandboxTransport } from "./transport.ts";

/** Starts a process for the bot. If a game kills that process, the next game gets another. */
export async function launchBot(
  sources: Sources,
  options: RunOptions,
  typed: TypedParams = {},
): Promise<RunningBot> {
  const saidWhileLoading: string[] = [];
  const loading: Progress = {
    ahead: () => {},
    mark: () => {},
    log: (_step, text) => {
      const room = saidWhileLoading.length < LOG_LINES_A_MOVE;
      if (room) saidWhileLoading.push(text);
    },
  };
  let connection = new Connection(sources, loading, options.question);
  const refuse = (reason: string): never => {
    connection.close();
    throw new Refusal(reason);
  };
  const answer = await connection.loaded;
  if (answer instanceof Fault) return refuse(answer.message);
  const ids = GAMES.map(({ id }) => id);
  const game = GAMES[ids.indexOf(answer.game)] ??
    refuse(`its game is ${quote(answer.game)}; ${suggestWord(answer.game, ids)}`);
  let params: Params;
  try {
    params = asUsage(() => readParams(answer.paramTypes, typed));
  } catch (error) {
    connection.close();
    throw error;
  }
  return {
    game,
    name: answer.name,
    seats: answer.seats,
    params,
    createTransport(context: PlayerContext): Transport {
      if (!connection.alive) connection = new Connection(sources, loading, options.question);
      for (const text of saidWhileLoading.splice(0)) context.log(0, text);
      return new SandboxTransport(connection, game, params, context, options);
    },
    close: () => connection.close(),
  };
}
