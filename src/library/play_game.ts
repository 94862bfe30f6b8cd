import { within } from "../core/refusal.ts";
import { ensure } from "../core/schema.ts";
import { type Bot, declarationsOf, type Params } from "../engine/bot.ts";
import { checkSeats, readParams, typedParams } from "../engine/params.ts";
import type { PlayerSource } from "../engine/player.ts";
import type { MatchResult } from "../engine/result.ts";
import { type SeatConfig, startMatch } from "../engine/start_match.ts";
import { gameById, type GameId, type TypesById } from "../games/mod.ts";
import { type GameSetup, readSetup } from "./game.ts";
import { CallQueue, LocalPlayer } from "./local_player.ts";

/** The fields of a game's line in `auto --json`. */
export interface GameResult<Id extends GameId = GameId> extends MatchResult {
  game: Id;
  seed: number;
  /** By seat: each bot's `name`, or `bot 0`, `bot 1` and so on. */
  bots: string[];
}

export interface PlaySetup<Id extends GameId = GameId> extends Omit<GameSetup<Id>, "seats"> {
  /** By seat: what `NAME?food=5` would set. */
  params?: readonly (Params | null | undefined)[];
}

/** A bot of the game `Id`, with whatever memory. */
type BotOf<Id extends GameId> = Bot<Id, TypesById[Id]["view"], TypesById[Id]["action"], unknown>;

/** Seeding `Math.random` is a change to the whole process, so bots take turns at it. */
const calls = new CallQueue();

/** Plays bot objects in this process, by seat. A seed gives the game that it gives in `auto`. */
export async function playGame<Id extends GameId>(
  bots: readonly BotOf<Id>[],
  { params = [], ...setup }: PlaySetup<NoInfer<Id>> = {},
): Promise<GameResult<Id>> {
  ensure(Array.isArray(bots) && bots.length > 0, "playGame takes a list of bots, one a seat");
  for (const [seat, bot] of bots.entries()) {
    ensure(
      typeof bot?.move === "function" && typeof bot.game === "string",
      `bot ${seat} must be an object with a \`game\` and a \`move\` function`,
    );
    ensure(bot.game === bots[0].game, `bot 0 plays ${bots[0].game}, but bot ${seat} ${bot.game}`);
  }
  const game = gameById(bots[0].game);
  const { seed, settings } = readSetup(game, { ...setup, seats: bots.length });
  const seats = bots.map(({ name }, seat): SeatConfig => ({
    kind: "bot",
    name: name ?? `bot ${seat}`,
  }));
  ensure(Array.isArray(params) && params.length <= bots.length, "params is a list, by seat");
  const sources = bots.map((bot, seat): PlayerSource => {
    const { paramTypes, seats } = declarationsOf(bot);
    checkSeats(`bot ${seat}`, seats, bots.length);
    const given = within(
      `bot ${seat}`,
      () => readParams(paramTypes, typedParams(params[seat] ?? {})),
    );
    return { createPlayer: (context) => new LocalPlayer(bot, given, context, calls) };
  });
  const { match } = startMatch({ game, settings, seats, keepsMarks: false }, seed, sources);
  const result = await match.run();
  return { game: bots[0].game, seed, bots: seats.map(({ name }) => name), ...result };
}
