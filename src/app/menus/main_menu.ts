import { headingOf } from "../../formats/ranking.ts";
import type { Game } from "../../games/game.ts";
import { loadedGames, loadGames } from "../../games/mod.ts";
import { bestScore } from "../../store/rankings.ts";
import type { Hint } from "../../tui/footer.ts";
import { clicked, keyOf } from "../../tui/input.ts";
import { Menu } from "../../tui/menu.ts";
import { cycleValue } from "../../tui/numbers.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, rulesPage, showPage, showWarnings } from "../shell/dialogs.ts";
import { isInput, type Scene } from "../shell/stage.ts";
import { otherShortcuts, playShortcuts } from "./main_shortcuts.ts";
import { shortcutFor } from "./shortcuts.ts";
import { drawTitleOnly, drawTitleScreen, type TitleScreen } from "./title_screen.ts";
import { sizeWarning } from "./window_size.ts";

const HINTS: readonly Hint[] = [
  ["↑↓", "choose"],
  ["Enter", "select"],
  ["←→", "other games"],
  ["?", "rules"],
  ["Ctrl-C", "leave"],
];
const SWITCHES: Record<string, number> = { left: -1, backtab: -1, right: 1, tab: 1 };

/** Shows the main menus, from that of `game`, until the player chooses EXIT. */
export async function runMainMenu(arcade: Arcade, game: Game): Promise<void> {
  const menus = new Map<Game, Menu>();
  const menuOf = ({ ui }: Game): Menu => new Menu(ui.menu.map(({ label }) => label));
  for (let shown: Game | null = game; shown !== null;) {
    shown = await showMenu(arcade, shown, menus.getOrInsertComputed(shown, menuOf));
  }
}

/**
 * Shows one game's menu until something may have changed its contents. Returns the game whose menu
 * comes next, or null for EXIT.
 */
async function showMenu(arcade: Arcade, game: Game, menu: Menu): Promise<Game | null> {
  const { stage } = arcade;
  const screen = {
    game,
    menu,
    best: describeBest(arcade, game),
    playKeys: playShortcuts(arcade, game),
    otherKeys: otherShortcuts(arcade, game),
    warningFor: sizeWarning(arcade, game),
  } satisfies TitleScreen;
  const scene: Scene = (canvas) => (drawTitleScreen(canvas, screen), HINTS);
  const backdrop: Backdrop = (canvas) => drawTitleOnly(canvas, game);
  while (true) {
    await showWarnings(arcade, () => {});
    const input = await stage.next(scene);
    if (!isInput(input)) continue;
    // The other games are loaded only now, so that they do not slow the first screen.
    await loadGames();
    const [key, games] = [keyOf(input), loadedGames()];
    const [tab] = clicked(input, "game") ?? [];
    const next = tab === undefined ? cycleValue(games, game, SWITCHES[key] ?? 0) : games[tab];
    if (next !== game) return next;
    if (key === "?") await showPage(stage, rulesPage(game));
    // Esc only selects EXIT. It closes every other screen, so it is often pressed once too many.
    if (key === "escape") menu.selected = menu.labels.length - 1;
    const shortcut = shortcutFor(input, "play key", screen.playKeys) ??
      shortcutFor(input, "other key", screen.otherKeys);
    const chosen = menu.handle(input);
    const item = shortcut?.item ?? (chosen === null ? null : game.ui.menu[chosen]);
    if (item === null) continue;
    // This imports most of the program, so it is loaded only now to keep the first screen quick.
    const { openItem } = await import("./menu_actions.ts");
    return await openItem(arcade, game, item, backdrop) === "exit" ? null : game;
  }
}

/** The best score with the current settings, and what those are. Null if there is none. */
function describeBest(arcade: Arcade, game: Game): TitleScreen["best"] {
  const { settings } = arcade.preferences(game);
  const score = bestScore(arcade.sharedFolder, game, settings);
  return score ? { score, heading: headingOf(game, game.ui.ranking!.table(settings)!) } : null;
}
