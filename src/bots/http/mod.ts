import { Refusal } from "../../core/refusal.ts";
import { alternatives, quote } from "../../core/wording.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/mod.ts";
import { type RunningBot, START_UP_MS } from "../remote_player.ts";
import type { TimeLimits } from "../time_budget.ts";
import { Client, failureOf } from "./client.ts";
import { HttpTransport } from "./transport.ts";

/** A web server as a bot of `game`. Refuses one that does not greet. */
export async function connectServer(
  url: URL,
  limits: TimeLimits,
  game: Game = GAMES[0],
): Promise<RunningBot> {
  const protocol = game.server;
  if (protocol === undefined) {
    const ids = GAMES.filter(({ server }) => server !== undefined).map(({ id }) => id);
    throw new Refusal(`a server can play ${alternatives(ids)}, but not ${game.id}`);
  }
  const client = new Client(url);
  try {
    const greeting = await client.call("", undefined, START_UP_MS);
    if (!protocol.greets(greeting)) throw new Refusal(`it is ${quote(greeting)}`);
  } catch (error) {
    client.close();
    throw new Refusal(`GET got no ${protocol.name} server's answer: ${failureOf(error)}`);
  }
  return {
    game,
    name: null,
    createTransport: (context) => new HttpTransport(client, protocol, context, limits),
    close: () => client.close(),
  };
}
