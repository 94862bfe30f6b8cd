import type { Game, MenuItem } from "../../games/game.ts";
import { tabulate } from "../../tui/text.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose, showPage } from "../shell/dialogs.ts";
import { chooseSave } from "./load_menu.ts";
import { setUpGame } from "./lobby.ts";
import { rankingPage, rulesPage } from "./pages.ts";
import { playSeries } from "../play/series.ts";
import { Quit } from "../shell/stage.ts";

/** Does what a main menu's `item` stands for. */
export async function openItem(
  arcade: Arcade,
  game: Game,
  item: MenuItem,
  backdrop: Backdrop,
): Promise<void> {
  const { stage } = arcade;
  if ("submenu" in item) {
    const labels = tabulate(item.submenu.map(({ label, about }) => [label, about]), "ll");
    const inner = await choose<MenuItem | null>(stage, backdrop, {
      title: item.label,
      items: item.submenu.map((inner, index) => [labels[index], inner]),
      escape: ["back", null],
    });
    if (inner !== null) await openItem(arcade, game, inner, backdrop);
  } else if ("page" in item) await showPage(stage, item.page(arcade.preferences(game)));
  else if ("play" in item || item.open === "load") {
    const setup = "play" in item
      ? await setUpGame(arcade, game, item.play, backdrop)
      : await chooseSave(arcade, game, backdrop);
    if (setup !== null) await playSeries(arcade, setup, backdrop);
  } else if (item.open === "ranking") await showPage(stage, await rankingPage(arcade, game));
  else if (item.open === "help") await showPage(stage, rulesPage(game));
  else throw new Quit();
}
