/** TRY AGAIN: plays on from just before a mistake. Nothing of it is ranked, saved or recorded. */

import { findBot, seatFor } from "../../bots/catalog.ts";
import { reasonOf } from "../../core/refusal.ts";
import type { Seat } from "../../engine/outcome.ts";
import { playbackOfViews } from "../../engine/playback.ts";
import type { Recording, SeatConfig } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { orElse } from "../../platform/files.ts";
import type { Moment } from "../../review/moments.ts";
import { Ending } from "../play/ending.ts";
import { type ArcadeSetup, LiveMatch } from "../play/live_match.ts";
import { ownScreen } from "../play/own_screen.ts";
import { Pace } from "../play/pace.ts";
import { Round } from "../play/round.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, tell } from "../shell/dialogs.ts";

/** A game on a clock starts this long before the mistake, so that the player has time to react. */
const RUN_UP_MS = 700;
const PRACTICE = "Practice: this game is not ranked or recorded.";

/** Plays from before `moment`, as often as the player likes. */
export async function tryAgain(
  arcade: Arcade,
  recording: Recording<Game>,
  moment: Moment,
  backdrop: Backdrop,
): Promise<void> {
  try {
    const setup = setupBefore(arcade, recording, moment);
    while (await playOnce(arcade, setup, recording.seed, moment.seat) === "again");
  } catch (error) {
    await tell(arcade.stage, backdrop, "CANNOT TRY AGAIN", reasonOf(error));
  }
}

function setupBefore(arcade: Arcade, recording: Recording<Game>, moment: Moment): ArcadeSetup {
  const { game, settings } = recording;
  const playback = playbackOfViews(recording);
  playback.seek(moment.step - playback.firstStep);
  const { tickMs } = playback.state;
  if (tickMs !== null) playback.seek(playback.position - Math.floor(RUN_UP_MS / tickMs));
  const seats = recording.seats.map((config, seat): SeatConfig =>
    seat === moment.seat ? { kind: "person", name: config.name } : rivalFor(arcade, game, config)
  );
  return { game, settings, seats, state: playback.state.save() };
}

/** A rival keeps its bot. One of the game's own stands in for a person, or for a bot that is gone. */
function rivalFor({ launch }: Arcade, game: Game, { name, bot }: SeatConfig): SeatConfig {
  const isThere = bot !== undefined && orElse(() => !!findBot(bot, game, launch.namedBots), false);
  if (isThere) return { kind: "bot", name, bot };
  const { opponents, demoBot } = game.bots;
  return seatFor(findBot(opponents?.MEDIUM ?? demoBot, game));
}

async function playOnce(
  arcade: Arcade,
  setup: ArcadeSetup,
  seed: number,
  seat: Seat,
): Promise<"again" | "back"> {
  const { stage } = arcade;
  const live = await LiveMatch.start(setup, seed, arcade.launch);
  using round = new Round(setup, live, {
    pace: new Pace(arcade.topSpeed),
    onError: (error) => stage.fail(error),
  });
  const screen = ownScreen(arcade, round, [seat]);
  screen.field.notice = PRACTICE;
  const outcome = await screen.play();
  if (outcome !== "over") return outcome === "restart" ? "again" : "back";
  const ending = new Ending(stage, screen.field, round);
  screen.field.notice = PRACTICE;
  await ending.waitForKeysToStop();
  return await ending.ask<"again" | "back">({
    items: [["TRY AGAIN", "again"], ["BACK", "back"]],
    escape: ["back to the review", "back"],
  });
}
