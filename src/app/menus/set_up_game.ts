import { Random } from "../../core/random.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { Occupant } from "../../engine/start_match.ts";
import { personName, tidyName } from "../../formats/names.ts";
import type { SavedSeat } from "../../formats/save.ts";
import type { Game } from "../../games/game.ts";
import { freshSeed } from "../../platform/clock.ts";
import type { ArcadeSetup } from "../play/live_match.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { Backdrop } from "../shell/dialogs.ts";
import { askFor } from "../shell/text_field.ts";
import { pickBot, pickOpponent } from "./bot_picker.ts";

/** Asks who is to sit in each seat. Null if the player backs out. */
export async function setUpGame(
  arcade: Arcade,
  game: Game,
  occupants: readonly Occupant[],
  backdrop: Backdrop,
): Promise<ArcadeSetup | null> {
  const seats: SavedSeat[] = [];
  for (const [seat, kind] of occupants.entries()) {
    const config = kind === "bot"
      ? await seatBot(arcade, game, occupants, seat, backdrop)
      : await seatPerson(arcade, game, occupants, seat, backdrop);
    if (config === null) return null;
    seats.push(config);
  }
  return { game, settings: arcade.preferences(game).settings, seats };
}

async function seatPerson(
  arcade: Arcade,
  game: Game,
  occupants: readonly Occupant[],
  seat: Seat,
  backdrop: Backdrop,
): Promise<SavedSeat | null> {
  const person = { kind: "person", isRemote: occupants[seat] === "window" } as const;
  const [title, isFirst] = [personName(seat), seat === occupants.indexOf("person")];
  if (arcade.guest !== null && isFirst) return { ...person, name: arcade.guest.name };
  if (game.ui.naming.kind === "numbered") return { ...person, name: title };
  const suggestion = (seat === 0 && tidyName(arcade.lastName)) || title;
  const lines = [person.isRemote ? "Who plays in the second window?" : "What is your name?"];
  const name = await askFor("name", arcade.stage, backdrop, {
    title,
    lines,
    suggestion,
    escape: "back",
  });
  if (name === null) return null;
  if (seat === 0 && name !== title) arcade.lastName = name;
  return { ...person, name };
}

async function seatBot(
  arcade: Arcade,
  game: Game,
  occupants: readonly Occupant[],
  seat: Seat,
  backdrop: Backdrop,
): Promise<SavedSeat | null> {
  const { demoBot, opponents } = game.bots;
  const alone = occupants.length === 1;
  // Where a game can be played alone, its demo bot may know nothing of rivals.
  const offered = alone || !game.seatCounts.includes(1) ? demoBot : opponents!.HARD;
  const title = alone ? "CHOOSE A BOT" : `CHOOSE A BOT FOR ${personName(seat)}`;
  const bot = occupants.includes("person")
    ? await pickOpponent(arcade, game, backdrop)
    : await pickBot(arcade, game, title, offered, backdrop);
  if (bot === null) return null;
  const { naming } = game.ui;
  const name = naming.kind === "asked" && occupants.includes("person")
    ? Random.fromSeed(freshSeed()).pick(naming.computerNames)
    : bot.name;
  return { kind: "bot", name: tidyName(name), bot: bot.label };
}
