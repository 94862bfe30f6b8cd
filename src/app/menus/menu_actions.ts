/** What the items of a main menu and of its submenus do. */

import { dayOf } from "../../formats/dates.ts";
import type { Game } from "../../games/game.ts";
import { FRIEND_ITEM } from "../../games/menu_items.ts";
import type { MenuItem } from "../../games/ui.ts";
import { timestamp } from "../../platform/clock.ts";
import { tabulate } from "../../tui/text.ts";
import { playDailyRun } from "../challenges/daily_run.ts";
import { showJourney } from "../challenges/journey.ts";
import { playSeries, resumeSeries } from "../play/series.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose, rulesPage, showPage } from "../shell/dialogs.ts";
import { type ArcadeItem, friendItems } from "./friend_items.ts";
import { chooseSave } from "./load_menu.ts";
import type { MainItem } from "./main_shortcuts.ts";
import { showOptions } from "./options_menu.ts";
import { setUpParty } from "./party_menu.ts";
import { rankingPage } from "./ranking_page.ts";
import { recordsMenu } from "./records_menu.ts";
import { setUpGame, withOwnName } from "./set_up_game.ts";
import { showSettings } from "./settings_page.ts";

/** Where an item leads: back to the menu that has it, to the main menu, or out of the arcade. */
type Destination = "back" | "main menu" | "exit";

interface Submenu {
  title: string;
  /** Text above the items. */
  lines?: readonly string[];
  items: readonly (MenuItem | ArcadeItem)[];
}

/** The screens that the arcade adds to a game's own items. */
const ARCADE_SCREENS: Record<
  Extract<MainItem, { show: string }>["show"],
  (arcade: Arcade, game: Game, backdrop: Backdrop) => Promise<void>
> = {
  journey: showJourney,
  daily: (arcade, game, backdrop) => playDailyRun(arcade, game, dayOf(timestamp()), backdrop),
  options: showOptions,
  settings: showSettings,
};

/** Does what `item` stands for. A game ends at the main menu, and anything else goes back. */
export async function openItem(
  arcade: Arcade,
  game: Game,
  item: MainItem,
  backdrop: Backdrop,
): Promise<Destination> {
  const { stage } = arcade;
  const show = (submenu: Submenu): Promise<Destination> =>
    showSubmenu(arcade, game, submenu, backdrop);
  if ("submenu" in item) return await show({ title: item.label, items: item.submenu });
  if ("run" in item) await item.run(backdrop);
  else if ("resume" in item) await resumeSeries(arcade, item.resume, backdrop);
  else if ("show" in item) await ARCADE_SCREENS[item.show](arcade, game, backdrop);
  else if ("page" in item) await showPage(stage, item.page(arcade.preferences(game)));
  else if ("play" in item || item.open === "party" || item.open === "shortRounds") {
    const setup = "play" in item
      ? await setUpGame(arcade, game, item, backdrop)
      : await setUpParty(arcade, game, backdrop, item.open === "shortRounds");
    if (setup === null) return "back";
    if ("intro" in item && item.intro) await showPage(stage, item.intro(arcade.preferences(game)));
    await playSeries(arcade, withOwnName(arcade, setup), backdrop);
    return "main menu";
  } else if (item.open === "load") {
    const saved = await chooseSave(arcade, game, backdrop);
    if (saved === null) return "back";
    await resumeSeries(arcade, saved, backdrop);
    return "main menu";
  } else if (item.open === "friends") {
    return await show({ title: FRIEND_ITEM.label, items: friendItems(arcade, game) });
  } else if (item.open === "records") return await show(recordsMenu(arcade, game));
  else if (item.open === "ranking") await showPage(stage, rankingPage(arcade, game));
  else if (item.open === "help") await showPage(stage, rulesPage(game));
  else return "exit";
  return "back";
}

/** Shows a submenu, and shows it again each time that the player comes back from an item. */
async function showSubmenu(
  arcade: Arcade,
  game: Game,
  { title, lines, items }: Submenu,
  backdrop: Backdrop,
): Promise<Destination> {
  const labels = tabulate(items.map(({ label, about }) => [label, about]), "ll");
  for (let selected: number | null = 0;;) {
    selected = await choose<number | null>(arcade.stage, backdrop, {
      title,
      lines,
      items: labels.map((label, index) => [label, index]),
      selected,
      escape: ["back", null],
    });
    if (selected === null) return "back";
    const destination = await openItem(arcade, game, items[selected], backdrop);
    if (destination !== "back") return destination;
  }
}
