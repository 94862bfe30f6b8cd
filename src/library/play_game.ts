import { withContext } from "../core/refusal.ts";
import { ensure } from "../core/schema.ts";
import { type Bot, declarationsOf, DEFAULT_MOVE_MS, type Params } from "../engine/bot.ts";
import { type CallHooks, seededRandom } from "../engine/bot_runner.ts";
import { LocalPlayer } from "../engine/local_player.ts";
import { checkSeats, readParams, typedParams } from "../engine/params.ts";
import type { PlayerSource } from "../engine/player.ts";
import type { MatchResult } from "../engine/result.ts";
import { type SeatConfig, startMatch } from "../engine/start_match.ts";
import { gameById } from "../games/all.ts";
import type { GameId, TypesById } from "../games/mod.ts";
import { type GameSetup, readSetup } from "./setup.ts";

/** The fields of a game's line in `auto --json`. */
export interface GameResult<Id extends GameId = GameId> extends MatchResult {
  game: Id;
  seed: number;
  /** By seat: each bot's `name`, or `bot 0`, `bot 1` and so on. */
  bots: string[];
}

interface PlaySetup<Id extends GameId = GameId> extends Omit<GameSetup<Id>, "seats"> {
  /** By seat: what `NAME?food=5` would set. */
  params?: readonly (Params | null | undefined)[];
}

/** A bot of the game `Id`, with whatever memory. */
type BotOf<Id extends GameId> = Bot<Id, TypesById[Id]["view"], TypesById[Id]["action"], unknown>;

let callersRandom = Math.random;

/** `Math.random` is seeded only while a bot runs, since it belongs to the caller's program. */
const hooks: CallHooks = {
  before(): void {
    callersRandom = Math.random;
    Math.random = seededRandom;
  },
  after(): null {
    Math.random = callersRandom;
    return null;
  },
};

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
    const given = withContext(
      `bot ${seat}`,
      () => readParams(paramTypes, typedParams(params[seat] ?? {})),
    );
    const local = { load: () => Promise.resolve(bot), params: given, moveMs: DEFAULT_MOVE_MS };
    return {
      createPlayer: (context) =>
        new LocalPlayer({ ...local, hooks, view: () => context.state.view(seat) }, context),
    };
  });
  // These bots print straight to the console, so only an error in `end` reaches the log.
  const { match } = startMatch(
    { game, settings, seats, keepsMarks: false },
    seed,
    sources,
    ({ text }) => console.error(text),
  );
  const result = await match.run();
  return { game: bots[0].game, seed, bots: seats.map(({ name }) => name), ...result };
}
