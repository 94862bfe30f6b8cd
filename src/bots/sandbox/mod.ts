import { type Contestant, LoadFailure, type PlayerContext } from "../../engine/contestant.ts";
import { Fault, type Player } from "../../engine/player.ts";
import { BotPlayer } from "./bot_player.ts";
import { Connection, type Progress } from "./connection.ts";
import { LOG_LINE_LENGTH, LOG_LINES_A_MOVE } from "./protocol.ts";
import type { Sources } from "./sources.ts";

export { findSources, type Sources } from "./sources.ts";

/** Starts a process for the bot. If a game kills that process, the next game gets another. */
export async function launchBot(sources: Sources, moveMs: number): Promise<Contestant> {
  const saidWhileLoading: string[] = [];
  const loading: Progress = {
    ahead: () => {},
    log: (_step, text) => {
      const room = saidWhileLoading.length < LOG_LINES_A_MOVE;
      if (room) saidWhileLoading.push(text.slice(0, LOG_LINE_LENGTH));
    },
  };
  let connection = new Connection(sources, loading);
  const answer = await connection.loaded;
  if (answer instanceof Fault || answer.type !== "loaded") {
    connection.close();
    throw new LoadFailure(answer instanceof Fault ? answer.message : "it did not load");
  }
  return {
    game: answer.game,
    name: answer.name,
    createPlayer(context: PlayerContext): Player {
      if (!connection.alive) connection = new Connection(sources, loading);
      for (const text of saidWhileLoading.splice(0)) context.log(0, text);
      return new BotPlayer(connection, context, moveMs);
    },
    close: () => connection.close(),
  };
}
