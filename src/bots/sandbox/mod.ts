import { Refusal } from "../../core/refusal.ts";
import { nearestWord } from "../../core/settings.ts";
import { quote } from "../../core/wording.ts";
import { Fault, type PlayerContext } from "../../engine/player.ts";
import { GAMES } from "../../games/mod.ts";
import type { RunningBot, Transport } from "../remote_player.ts";
import type { TimeLimits } from "../time_budget.ts";
import { Connection, type Progress } from "./connection.ts";
import { LOG_LINES_A_MOVE } from "./protocol.ts";
import type { Sources } from "./sources.ts";
import { SandboxTransport } from "./transport.ts";

/** Starts a process for the bot. If a game kills that process, the next game gets another. */
export async function launchBot(sources: Sources, limits: TimeLimits): Promise<RunningBot> {
  const saidWhileLoading: string[] = [];
  const loading: Progress = {
    ahead: () => {},
    mark: () => {},
    log: (_step, text) => {
      const room = saidWhileLoading.length < LOG_LINES_A_MOVE;
      if (room) saidWhileLoading.push(text);
    },
  };
  let connection = new Connection(sources, loading);
  const refuse = (reason: string): never => {
    connection.close();
    throw new Refusal(reason);
  };
  const answer = await connection.loaded;
  if (answer instanceof Fault) return refuse(answer.message);
  const ids = GAMES.map(({ id }) => id);
  const game = GAMES[ids.indexOf(answer.game)] ??
    refuse(`its game is ${quote(answer.game)}; did you mean "${nearestWord(answer.game, ids)}"?`);
  return {
    game,
    name: answer.name,
    createTransport(context: PlayerContext): Transport {
      if (!connection.alive) connection = new Connection(sources, loading);
      for (const text of saidWhileLoading.splice(0)) context.log(0, text);
      return new SandboxTransport(connection, game, context, limits);
    },
    close: () => connection.close(),
  };
}
