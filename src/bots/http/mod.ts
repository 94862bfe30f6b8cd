import { Refusal } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import { quote } from "../../core/wording.ts";
import type { Game } from "../../games/game.ts";
import { GAME_ID } from "../../integrations/battlesnake/host.ts";
import { type Looks, readGreeting } from "../../integrations/battlesnake/server.ts";
import type { RunningBot } from "../running_bot.ts";
import { startLimit, type TimeLimits } from "../time_budget.ts";
import { Client, failureOf } from "./client.ts";
import { HttpTransport } from "./transport.ts";

/** A Battlesnake server as a bot. Refuses one that does not greet, and any other `game`. */
export async function connectServer(url: URL, limits: TimeLimits, game: Game): Promise<RunningBot> {
  ensure(game.id === GAME_ID, `a server plays ${GAME_ID}, and not ${game.id}`);
  const client = new Client(url);
  let looks: Looks | null;
  try {
    const greeting = await client.call("", undefined, startLimit(limits));
    looks = readGreeting(greeting);
    if (looks === null) throw new Refusal(`it is ${quote(greeting)}`);
  } catch (error) {
    client.close();
    throw new Refusal(`GET got no Battlesnake server's answer: ${failureOf(error)}`);
  }
  return {
    game,
    name: null,
    seats: null,
    params: {},
    isReadyFor: () => true,
    createTransport: (context) => new HttpTransport(client, looks, context, limits),
    createJudge: null,
    close: () => client.close(),
  };
}
