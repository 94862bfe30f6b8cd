/** The settings page. Each change takes effect at once, and is written to `config.json`. */

import type { Game } from "../../games/game.ts";
import { loadedGames } from "../../games/mod.ts";
import type { Canvas } from "../../tui/canvas.ts";
import { type Hint, keyLabel } from "../../tui/footer.ts";
import { clicked, keyOf } from "../../tui/input.ts";
import { THEME_NAMES, type ThemeName } from "../../tui/look.ts";
import { Menu } from "../../tui/menu.ts";
import { cycleValue } from "../../tui/numbers.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, showWarnings } from "../shell/dialogs.ts";
import { aboveFooter, isInput } from "../shell/stage.ts";
import { askFor } from "../shell/text_field.ts";
import { betweenArrows } from "./dial_menu.ts";
import { actionLabel, KeySettings } from "./key_settings.ts";
import { drawSettings, type SettingLine } from "./settings_picture.ts";

interface SettingRow extends SettingLine {
  hints: readonly Hint[];
  /** What each key does here. A click, or the row's number, is Enter. */
  keys: Readonly<Record<string, () => unknown>>;
}

const THEMES: Record<ThemeName, { label: string; about: string }> = {
  dark: { label: "dark", about: "Paints its own dark background, on any terminal." },
  light: { label: "light", about: "Paints its own light background, on any terminal." },
  terminal: {
    label: "the terminal's own",
    about: "Keeps your terminal's background and text, with colours that read on light and dark.",
  },
  "colour-blind": {
    label: "colour-blind",
    about: "Dark, with orange and blue in place of red and green.",
  },
};

/** Shows the settings page, which starts at the keys of `game`. */
export async function showSettings(arcade: Arcade, game: Game): Promise<void> {
  const { stage } = arcade;
  let selected = 0;
  while (true) {
    const backdrop = (canvas: Canvas): void =>
      drawSettings(aboveFooter(canvas), rows, selected, game);
    const rows: SettingRow[] = [
      nameRow(arcade, backdrop),
      ...lookRows(arcade),
      gameRow(game, (other) => game = other),
      ...keyRows(arcade, game, new KeySettings(arcade, game, backdrop)),
    ];
    await showWarnings(arcade, backdrop);
    const input = await stage.next((canvas) => {
      backdrop(canvas);
      return [["↑↓", "choose"], ...rows[selected].hints, ["Esc", "back"]];
    });
    if (!isInput(input)) continue;
    if (keyOf(input) === "escape" || clicked(input, "back")) return;
    const menu = new Menu(rows.map(({ label }) => label), selected);
    const key = menu.handle(input) === null ? keyOf(input) : "enter";
    selected = menu.selected;
    await rows[selected].keys[key]?.();
  }
}

/** A row that steps through its values. */
function dial(line: SettingLine, turn: (by: number) => void): SettingRow {
  const keys = { left: () => turn(-1), right: () => turn(1), enter: () => turn(1) };
  return { ...line, value: betweenArrows(line.value), hints: [["←→", "change"]], keys };
}

function nameRow(arcade: Arcade, backdrop: Backdrop): SettingRow {
  const line = { label: "NAME", value: arcade.playerName || "not set" };
  if (arcade.guest !== null) {
    return { ...line, about: "The name under which you logged in.", hints: [], keys: {} };
  }
  const enter = async (): Promise<void> => {
    const { stage, playerName: suggestion } = arcade;
    const question = { title: "YOUR NAME", lines: [], suggestion, escape: "back" };
    arcade.playerName = await askFor("name", stage, backdrop, question) ?? suggestion;
  };
  return {
    ...line,
    about: "Your name in every game and ranking.",
    hints: [["Enter", "change"], ["Delete", "clear"]],
    keys: { enter, delete: () => arcade.playerName = "" },
  };
}

function lookRows(arcade: Arcade): SettingRow[] {
  const { themeName = "dark", motion, bell } = arcade.stage.look;
  const { label, about } = THEMES[themeName];
  return [
    dial(
      { label: "THEME", value: label, about },
      (by) => arcade.changeLook({ themeName: cycleValue(THEME_NAMES, themeName, by) }),
    ),
    dial({
      label: "MOTION",
      value: motion ? "on" : "off",
      about: "Splashes, crashes and confetti. Games play the same without them.",
    }, () => arcade.changeLook({ motion: !motion })),
    dial({
      label: "BELL",
      value: bell ? "on" : "off",
      about: "Rings the terminal's bell at a game's big moments.",
    }, () => {
      arcade.changeLook({ bell: !bell });
      arcade.stage.ring();
    }),
  ];
}

function gameRow(game: Game, turnTo: (game: Game) => void): SettingRow {
  const hasKeys = Object.keys(game.ui.appearance.keys).length > 0;
  const about = hasKeys ? "Each game has its own keys." : "This game has no keys to change.";
  return dial(
    { label: "KEYS FOR", value: game.ui.title, about, startsGroup: true },
    (by) => turnTo(cycleValue(loadedGames(), game, by)),
  );
}

function keyRows(arcade: Arcade, game: Game, settings: KeySettings): SettingRow[] {
  const listed = (keys: readonly string[]): string => keys.map(keyLabel).join("  ");
  const rows = Object.entries(arcade.preferences(game).keys).map(([action, keys]): SettingRow => ({
    label: `  ${actionLabel(action)}`,
    value: listed(keys) || "no key",
    needsAttention: keys.length === 0,
    about: `Default: ${listed(game.ui.appearance.keys[action])}`,
    hints: [["Enter", "replace"], ["A", "add a key"], ["R", "reset"]],
    keys: {
      enter: () => settings.replace(action),
      a: () => settings.add(action),
      r: () => settings.reset(action),
    },
  }));
  if (rows.length === 0) return [];
  return [...rows, {
    label: "  RESET ALL",
    value: "",
    about: `Gives ${game.ui.title} its own keys back.`,
    hints: [["Enter", "reset"]],
    keys: { enter: () => settings.resetAll() },
  }];
}
