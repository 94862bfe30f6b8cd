import type { Game, Occupant } from "../games/game.ts";
import { displayPath } from "../host/paths.ts";
import { type BotFile, listBots } from "../store/bots.ts";
import { personName, tidyName } from "../store/names.ts";
import type { Entrant } from "../store/saves.ts";
import { tabulate, withWidths } from "../tui/text.ts";
import type { Arcade } from "./arcade.ts";
import { type Backdrop, choose } from "./dialogs.ts";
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
    const name = personName(seat);
    if (kind !== "bot") {
      seats.push({ kind, name });
      continue;
    }
    const alone = occupants.length === 1;
    const title = alone ? "CHOOSE A BOT" : `CHOOSE A BOT FOR ${name}`;
    const bot = await pickBot(
      arcade,
      game,
      title,
      game.bots[alone ? "showpiece" : "rival"],
      backdrop,
    );
    if (bot === null) return null;
    seats.push({ kind, name: tidyName(bot.name), bot: bot.label });
  }
  return { game, settings: arcade.preferences(game).settings, seats };
}

async function pickBot(
  arcade: Arcade,
  game: Game,
  title: string,
  offered: string,
  backdrop: Backdrop,
): Promise<BotFile | null> {
  const bots = listBots(game);
  const note = ({ name, path }: BotFile): string =>
    Object.hasOwn(game.bots.notes, name) ? game.bots.notes[name] : displayPath(path);
  const labels = await withWidths(() => tabulate(bots.map((bot) => [bot.name, note(bot)]), "ll"));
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
