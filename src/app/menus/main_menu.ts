import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/mod.ts";
import type { Hint } from "../../tui/footer.ts";
import { clicked, type Input, keyOf } from "../../tui/input.ts";
import { cycle, Menu } from "../../tui/menu.ts";
import { bestScore } from "../play/score_entry.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, showPage, tell } from "../shell/dialogs.ts";
import { isInput, type Scene } from "../shell/stage.ts";
import { dialsFor, sizeWarning } from "./dials.ts";
import { openItem } from "./menu_actions.ts";
import { rulesPage } from "./pages.ts";
import { type Shortcut, shortcutsFor } from "./shortcuts.ts";
import { drawTitleOnly, drawTitleScreen, type TitleScreen } from "./title_screen.ts";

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
  const menus = new Map(
    GAMES.map((game) => [game, new Menu(game.ui.menu.map(({ label }) => label))]),
  );
  while (true) game = await showMenu(arcade, game, menus.get(game)!);
}

/** Returns the game to show next, once anything has happened that may change what a menu says. */
async function showMenu(arcade: Arcade, game: Game, menu: Menu): Promise<Game> {
  const { stage, dataFolder } = arcade;
  const screen = {
    game,
    menu,
    best: bestScore(dataFolder, game, arcade.preferences(game).settings),
    dials: dialsFor(arcade, game),
    shortcuts: shortcutsFor(arcade, game),
    warningFor: sizeWarning(arcade, game),
  } satisfies TitleScreen;
  const scene: Scene = (canvas) => (drawTitleScreen(canvas, screen), HINTS);
  const backdrop: Backdrop = (canvas) => drawTitleOnly(canvas, game);
  while (true) {
    if (arcade.warnings.length > 0) {
      await tell(stage, () => {}, "WARNING", ...new Set(arcade.warnings.splice(0)));
    }
    const input = await stage.next(scene);
    if (!isInput(input)) continue;
    const key = UNSHIFTED[keyOf(input)] ?? keyOf(input);
    const switched = cycle(GAMES.indexOf(game), SWITCHES[key] ?? 0, GAMES.length);
    const next = GAMES[clicked(input, "game")?.[0] ?? switched];
    if (next !== game) return next;
    if (key === "?") await showPage(stage, rulesPage(game));
    // Esc is how every other screen is left, so one too many must not close the arcade.
    if (key === "escape") menu.selected = menu.labels.length - 1;
    const shortcut = entryFor(input, key, "dial", screen.dials) ??
      entryFor(input, key, "shortcut", screen.shortcuts);
    const chosen = menu.handle(input);
    if (shortcut !== undefined) await shortcut.open(backdrop, key);
    else if (chosen !== null) await openItem(arcade, game, game.ui.menu[chosen], backdrop);
    else continue;
    return game;
  }
}

function entryFor(
  input: Input,
  key: string,
  hotspot: string,
  entries: readonly Shortcut[],
): Shortcut | undefined {
  return entries[
    clicked(input, hotspot)?.[0] ?? entries.findIndex(({ keys }) => keys.includes(key))
  ];
}
