import type { Game } from "../../games/game.ts";
import type { MenuItem } from "../../games/ui.ts";
import { tabulate } from "../../tui/text.ts";
import { playSeries, resumeSeries } from "../play/series.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose, rulesPage, showPage } from "../shell/dialogs.ts";
import { type FriendItem, withFriends } from "./friend_items.ts";
import { chooseSave } from "./load_menu.ts";
import { setUpGame } from "./set_up_game.ts";
import { rankingPage } from "./pages.ts";
import { setUpParty } from "./party_menu.ts";

/** Does what a main menu's `item` stands for. Returns `exit` if it leaves the arcade. */
export async function openItem(
  arcade: Arcade,
  game: Game,
  item: MenuItem | FriendItem,
  backdrop: Backdrop,
): Promise<"exit" | void> {
  const { stage } = arcade;
  if ("submenu" in item) {
    const items = withFriends(arcade, game, item.submenu);
    const labels = tabulate(items.map(({ label, about }) => [label, about]), "ll");
    const inner = await choose<MenuItem | FriendItem | null>(stage, backdrop, {
      title: item.label,
      items: items.map((inner, index) => [labels[index], inner]),
      escape: ["back", null],
    });
    if (inner !== null) return await openItem(arcade, game, inner, backdrop);
  } else if ("run" in item) await item.run(backdrop);
  else if ("page" in item) await showPage(stage, item.page(arcade.preferences(game)));
  else if ("play" in item) {
    const setup = await setUpGame(arcade, game, item.play, backdrop);
    if (setup === null) return;
    if (item.intro !== undefined) await showPage(stage, item.intro(arcade.preferences(game)));
    await playSeries(arcade, setup, backdrop);
  } else if (item.open === "party") {
    const setup = await setUpParty(arcade, game, backdrop);
    if (setup !== null) await playSeries(arcade, setup, backdrop);
  } else if (item.open === "load") {
    const saved = await chooseSave(arcade, game, backdrop);
    if (saved !== null) await resumeSeries(arcade, saved, backdrop);
  } else if (item.open === "ranking") await showPage(stage, rankingPage(arcade, game));
  else if (item.open === "help") await showPage(stage, rulesPage(game));
  else return "exit";
}
