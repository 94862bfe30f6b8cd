import { reasonOf } from "../../core/refusal.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/mod.ts";
import { shownDials } from "../../games/ui.ts";
import type { Hint } from "../../tui/footer.ts";
import { clicked, type Input, keyOf } from "../../tui/input.ts";
import { cycle, Menu } from "../../tui/menu.ts";
import type { Arcade } from "../shell/arcade.ts";
import { showPage, tell } from "../shell/dialogs.ts";
import { isInput, type Scene } from "../shell/stage.ts";
import { openItem } from "./menu_actions.ts";
import { rulesPage } from "./pages.ts";
import { drawTitleOnly, drawTitleScreen } from "./title_screen.ts";

const HINTS: readonly Hint[] = [
  ["↑↓", "choose"],
  ["Enter", "select"],
  ["←→", "other games"],
  ["?", "rules"],
  ["Ctrl-C", "leave"],
];
const SWITCHES: Record<string, number> = { left: -1, backtab: -1, right: 1, tab: 1 };
/** Keys that share a cap, so that Shift is not needed. */
const UNSHIFTED: Record<string, string> = { "=": "+", "_": "-" };

/** Shows the main menus, from that of `game`, until the player leaves by a `Quit`. */
export async function runMainMenu(arcade: Arcade, game: Game): Promise<never> {
  const { stage } = arcade;
  const menus = new Map(
    GAMES.map((game) => [game, new Menu(game.ui.menu.map(({ label }) => label))]),
  );
  const scene: Scene = (canvas) => {
    drawTitleScreen(canvas, game, menus.get(game)!, arcade.preferences(game).settings);
    return HINTS;
  };
  while (true) {
    if (arcade.warnings.length > 0) {
      await tell(stage, () => {}, "WARNING", ...new Set(arcade.warnings.splice(0)));
    }
    const input = await stage.next(scene);
    if (!isInput(input)) continue;
    const key = keyOf(input);
    const menu = menus.get(game)!;
    if (key === "?") await showPage(stage, rulesPage(game));
    // Esc is how every other screen is left, so one too many must not close the arcade.
    if (key === "escape") menu.selected = menu.labels.length - 1;
    turnDial(arcade, game, input);
    const chosen = menu.handle(input);
    if (chosen !== null) {
      await openItem(arcade, game, game.ui.menu[chosen], (canvas) => drawTitleOnly(canvas, game));
    }
    const switched = cycle(GAMES.indexOf(game), SWITCHES[key] ?? 0, GAMES.length);
    game = GAMES[clicked(input, "game")?.[0] ?? switched];
  }
}

function turnDial(arcade: Arcade, game: Game, input: Input): void {
  const key = UNSHIFTED[keyOf(input)] ?? keyOf(input);
  const dials = shownDials(game.ui, arcade.preferences(game).settings);
  const dial =
    dials[clicked(input, "dial")?.[0] ?? dials.findIndex(({ keys }) => keys.includes(key))];
  if (dial === undefined) return;
  const preferences = arcade.preferences(game);
  const { option, values, keys } = dial;
  const index = values.indexOf(preferences.settings[option]);
  const change = { [option]: values[cycle(index, key === keys[1] ? -1 : 1, values.length)] };
  Object.assign(change, dial.adjust?.({ ...preferences.settings, ...change }));
  try {
    game.options.parse({ ...preferences.settings, ...change });
    preferences.remember(change);
  } catch (error) {
    arcade.warnings.push(reasonOf(error));
  }
}
