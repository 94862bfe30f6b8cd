import { Random } from "../core/random.ts";
import type { Seat } from "../core/rules.ts";
import type { Game, Occupant } from "../games/game.ts";
import { freshSeed } from "../host/clock.ts";
import { type BotFile, botNote, listBots } from "../store/bots.ts";
import { personName, tidyName } from "../store/names.ts";
import type { Entrant } from "../store/saves.ts";
import { tabulate, withWidths } from "../tui/text.ts";
import type { Arcade } from "./arcade.ts";
import { askFor, type Backdrop, choose, showPage } from "./dialogs.ts";
import type { Plan } from "./plan.ts";

/** Asks who is to sit in each seat. Null if the player backs out. */
export async function planGame(
  arcade: Arcade,
  game: Game,
  occupants: readonly Occupant[],
  backdrop: Backdrop,
): Promise<Plan | null> {
  const seats: Entrant[] = [];
  for (const [seat, kind] of occupants.entries()) {
    const entrant = kind === "bot"
      ? await seatBot(arcade, game, occupants, seat, backdrop)
      : await seatPerson(arcade, game, kind, seat, backdrop);
    if (entrant === null) return null;
    seats.push(entrant);
  }
  if (game.intro !== undefined) await showPage(arcade.stage, game.intro(arcade.preferences(game)));
  return { game, settings: arcade.preferences(game).settings, seats };
}

async function seatPerson(
  arcade: Arcade,
  game: Game,
  kind: Occupant,
  seat: Seat,
  backdrop: Backdrop,
): Promise<Entrant | null> {
  const title = personName(seat);
  if (game.computerNames === undefined) return { kind, name: title };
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
): Promise<Entrant | null> {
  const alone = occupants.length === 1;
  // Where a game can be played alone, its showpiece may know nothing of rivals.
  const isShow = alone || (!occupants.includes("person") && !game.seatCounts.includes(1));
  const offered = isShow ? "showpiece" : "rival";
  const title = alone ? "CHOOSE A BOT" : `CHOOSE A BOT FOR ${personName(seat)}`;
  const bot = await pickBot(
    arcade,
    game,
    title,
    game.bots[offered],
    backdrop,
  );
  if (bot === null) return null;
  const names = occupants.includes("person") ? game.computerNames : undefined;
  const name = names === undefined ? bot.name : Random.fromSeed(freshSeed()).pick(names);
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
  const labels = await withWidths(() =>
    tabulate(bots.map((bot) => [bot.name, botNote(game, bot)]), "ll")
  );
  if (bots.length === 0) {
    arcade.warnings.push(`There are no bots for ${game.title} in bots/.`);
    return null;
  }
  return await choose<BotFile | null>(arcade.stage, backdrop, {
    title,
    items: bots.map((bot, index) => [labels[index], bot]),
    selected: bots.findIndex(({ name }) => name === offered),
    escape: ["back", null],
  });
}
