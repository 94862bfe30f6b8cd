/** Turns the keywords of a Python environment into its game, its options and its seats. */

import * as v from "valibot";
import type { BotFile } from "../../bots/bot_file.ts";
import { seatFor } from "../../bots/catalog.ts";
import { entryOf } from "../../bots/entries.ts";
import { findBots } from "../../bots/lineup.ts";
import type { BotLoader } from "../../bots/load.ts";
import { ensure, integer } from "../../core/schema.ts";
import { DEFAULT_MOVE_MS } from "../../engine/bot.ts";
import { checkSeatCount } from "../../engine/definition.ts";
import { type SeatConfig, seatKind } from "../../engine/start_match.ts";
import type { EpisodeSetup } from "../../environment/episode.ts";
import { botLabel } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { userPath } from "../../platform/paths.ts";
import { addReplay } from "../../store/replays.ts";
import { applySettings, settingsNotes } from "../game_options.ts";
import { namedGame } from "../load_games.ts";

const MOST_GAMES = 65_536;

/** The client's first message. Its keys are spelt as Python's keywords, since refusals name them. */
export const openSchema = v.object({
  game: v.string(),
  num_envs: integer(1, MOST_GAMES),
  /** The seats of the other players: a bot's label, or null for one that the client plays. */
  opponents: v.array(v.nullable(v.string())),
  seat: integer(),
  /** The pairs that `--set` would take. */
  options: v.array(v.string()),
  record: v.nullable(v.string()),
  move_ms: v.nullish(integer(1, 864e5), DEFAULT_MOVE_MS),
});

type OpenRequest = v.InferOutput<typeof openSchema>;

/** `files` is by seat, with null for the client's. `warnings` takes what the user should be told. */
export async function prepareEnvironment(
  request: OpenRequest,
  loader: BotLoader,
  warnings: string[],
): Promise<{ setup: EpisodeSetup; files: (BotFile | null)[] }> {
  const game = await namedGame(request.game);
  ensure(game.createEncoder !== null, `${game.id} has no observation, and so no environment`);
  const files = await findSeats(game, request.opponents, request.seat, loader);
  // The config is left out, so that an environment is the same on every machine.
  const { initial } = game.options;
  const settings = applySettings(game, initial, request.options, loader.options.dataFolder);
  warnings.push(...settingsNotes(game, initial, settings, files.length));
  const others = [...files.keys()].filter((seat) => files[seat] === null && seat !== request.seat);
  const seats = files.map((file): SeatConfig =>
    file ? seatFor(file) : { kind: "bot", name: "policy" }
  );
  const folder = request.record && userPath(request.record);
  const faulted = new Set<number>();
  const setup: EpisodeSetup = {
    ...{ game, settings, seats },
    encoder: game.createEncoder(game.start(settings, 0, seats.map(seatKind))),
    clientSeats: [request.seat, ...others],
    record: folder ? (recording) => addReplay(folder, recording) : null,
    onFault(seat, message): void {
      if (!faulted.has(seat)) {
        warnings.push(`${seats[seat].bot} lost a game by a fault, ${message}`);
      }
      faulted.add(seat);
    },
  };
  return { setup, files };
}

/** Puts the learner at `seat` among its opponents. Without any, `random` fills the seats, as in `auto`. */
async function findSeats(
  game: Game,
  opponents: readonly (string | null)[],
  seat: number,
  loader: BotLoader,
): Promise<(BotFile | null)[]> {
  const labels = opponents.length > 0
    ? opponents
    : new Array<string>(game.seatCounts[0] - 1).fill(botLabel(game, "random"));
  checkSeatCount(game, labels.length + 1);
  ensure(seat <= labels.length, `seat must be from 0 to ${labels.length}, not ${seat}`);
  const found = await findBots(labels.filter((label) => label !== null).map(entryOf), game, loader);
  return labels.map((label) => label === null ? null : found.shift()!).toSpliced(seat, 0, null);
}
