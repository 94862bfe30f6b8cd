import { type BotFile, botNote, listBots } from "../../bots/catalog.ts";
import { Random } from "../../core/random.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { Occupant, SeatConfig } from "../../engine/start_match.ts";
import { personName, tidyName } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { freshSeed } from "../../platform/clock.ts";
import { tabulate } from "../../tui/text.ts";
import type { ArcadeSetup } from "../play/live_match.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose } from "../shell/dialogs.ts";
import { askFor } from "../shell/text_field.ts";

/** Asks who is to sit in each seat. Null if the player backs out. */
export async function setUpGame(
  arcade: Arcade,
  game: Game,
  occupants: readonly Occupant[],
  backdrop: Backdrop,
): Promise<ArcadeSetup | null> {
  const seats: SeatConfig[] = [];
  for (const [seat, kind] of occupants.entries()) {
    const config = kind === "bot"
      ? await seatBot(arcade, game, occupants, seat, backdrop)
      : await seatPerson(arcade, game, kind, seat, backdrop);
    if (config === null) return null;
    seats.push(config);
  }
  return { game, settings: arcade.preferences(game).settings, seats };
}

async function seatPerson(
  arcade: Arcade,
  game: Game,
  kind: Occupant,
  seat: Seat,
  backdrop: Backdrop,
): Promise<SeatConfig | null> {
  const title = personName(seat);
  if (game.ui.naming.kind === "numbered") return { kind, name: title };
  const suggestion = (seat === 0 && tidyName(arcade.lastName)) || title;
  const lines = [kind === "window" ? "Who plays in the second window?" : "What is your name?"];
  const name = await askFor("name", arcade.stage, backdrop, {
    title,
    lines,
    suggestion,
    escape: "back",
  });
  if (name === null) return null;
  if (seat === 0 && name !== title) arcade.lastName = name;
  return { kind, name };
}

async function seatBot(
  arcade: Arcade,
  game: Game,
  occupants: readonly Occupant[],
  seat: Seat,
  backdrop: Backdrop,
): Promise<SeatConfig | null> {
  const alone = occupants.length === 1;
  // Where a game can be played alone, its demo bot may know nothing of rivals.
  const isDemo = alone || (!occupants.includes("person") && !game.seatCounts.includes(1));
  const offered = isDemo ? game.bots.demoBot : game.bots.opponents!.MEDIUM;
  const title = alone ? "CHOOSE A BOT" : `CHOOSE A BOT FOR ${personName(seat)}`;
  const bot = await pickBot(
    arcade,
    game,
    title,
    offered,
    backdrop,
  );
  if (bot === null) return null;
  const { naming } = game.ui;
  const name = naming.kind === "asked" && occupants.includes("person")
    ? Random.fromSeed(freshSeed()).pick(naming.computerNames)
    : bot.name;
  return { kind: "bot", name: tidyName(name), bot: bot.label };
}

async function pickBot(
  arcade: Arcade,
  game: Game,
  title: string,
  offered: string,
  backdrop: Backdrop,
): Promise<BotFile | null> {
  const bots = listBots(game);
  const labels = tabulate(bots.map((bot) => [bot.name, botNote(game, bot)]), "ll");
  if (bots.length === 0) {
    arcade.warnings.push(`There are no bots for ${game.ui.title} in bots/.`);
    return null;
  }
  return await choose<BotFile | null>(arcade.stage, backdrop, {
    title,
    items: bots.map((bot, index) => [labels[index], bot]),
    selected: bots.findIndex(({ name }) => name === offered),
    escape: ["back", null],
  });
}
