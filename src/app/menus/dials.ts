/** A game's options, as the OPTIONS box and a table show them. */

import { reasonOf } from "../../core/refusal.ts";
import { asTyped, isFileOption } from "../../engine/file_option.ts";
import type { Game } from "../../games/game.ts";
import { type Dial, type Preferences, shownDials } from "../../games/ui.ts";
import { orElse } from "../../platform/files.ts";
import { fits, type Size } from "../../tui/canvas.ts";
import { cycle } from "../../tui/numbers.ts";
import { shorten } from "../../tui/text.ts";
import { Playfield } from "../play/playfield.ts";
import type { Arcade } from "../shell/arcade.ts";
import { sizeText } from "../shell/stage.ts";
import { pickLevel } from "./level_picker.ts";
import type { Shortcut } from "./shortcuts.ts";

const PICKED_WIDTH = 30;

export interface ShownDial extends Shortcut {
  /** Steps through the values. Absent if the option is chosen on a page, which `open` shows. */
  turn?(by: number): void;
}

/** A menu's dials, without those that a level overrides or, at a table, those for playing alone. */
export function dialsFor(
  arcade: Arcade,
  game: Game,
  preferences: Preferences,
  isAtTable = false,
): ShownDial[] {
  const { settings } = preferences;
  const { schemas, initial } = game.options;
  const picked = Object.keys(game.ui.pickers ?? {});
  const overridden = picked.flatMap((option) => {
    const schema = schemas[option];
    return isFileOption(schema) && settings[option] !== initial[option]
      ? schema.file.overrides
      : [];
  });
  // The options in `pickedWith` have no dial. They are set on a picker's page, and shown with it.
  const otherRules = (game.ui.pickedWith ?? [])
    .flatMap((option) => settings[option] === initial[option] ? [] : settings[option]);
  const pickers = picked.map((option): Shortcut => ({
    keys: [option[0]],
    label: option.toUpperCase(),
    value: [shorten(asTyped(settings)[option], PICKED_WIDTH), ...otherRules].join(", "),
    open: () => pickLevel(arcade, game, option, preferences),
  }));
  const shown = shownDials(game.ui, settings).filter(({ option }) =>
    !overridden.includes(option) && !(isAtTable && schemas[option].appliesTo === "alone")
  );
  const dials = shown.map((dial): ShownDial => ({
    keys: dial.keys,
    label: dial.label,
    value: dial.show?.(settings) ?? settings[dial.option],
    open: (_backdrop, key) => turn(arcade, game, preferences, dial, key === dial.keys[1] ? -1 : 1),
    turn: (by) => turn(arcade, game, preferences, dial, by),
  }));
  return [...dials, ...pickers];
}

function turn(
  arcade: Arcade,
  game: Game,
  { settings, remember }: Preferences,
  { option, values, adjust }: Dial,
  by: number,
): void {
  const change = { [option]: values[cycle(values.indexOf(settings[option]), by, values.length)] };
  Object.assign(change, adjust?.({ ...settings, ...change }));
  try {
    game.options.parse({ ...settings, ...change });
    remember(change);
  } catch (error) {
    arcade.warnings.push(reasonOf(error));
  }
}

/** Returns a function that gives the menu's warning if the chosen board does not fit a window. */
export function sizeWarning(arcade: Arcade, game: Game): (window: Size) => string {
  const preferences = arcade.preferences(game);
  // Default boards are not measured. They fit any window, and it would delay the first screen.
  const isDefault = arcade.hasDefaultOptions(game);
  const needed = game.seatCounts.filter((count) => !isDefault && count <= 2)
    .flatMap((count) => windowNeeded(arcade, game, preferences, count) ?? []);
  return (window) => {
    const tooLarge = needed.filter((needs) => !fits(needs, window));
    if (tooLarge.length === 0) return "";
    const board = tooLarge[0] === needed[0] ? "This board" : "The board for two";
    return `${board} needs a window of ${sizeText(tooLarge[0])}. This one is ${sizeText(window)}.`;
  };
}

/** The window that a game needs with these settings, or null if it cannot start with them. */
export function windowNeeded(
  arcade: Arcade,
  game: Game,
  preferences: Preferences,
  seatCount: number,
): Size | null {
  const seats = new Array(seatCount).fill({ name: "", kind: "person", here: true });
  const state = orElse(
    () => game.start(preferences.settings, 0, seats.map(({ kind }) => kind)),
    null,
  );
  if (state === null) return null;
  const input = { state, seats, seat: 0, queued: () => [], ageOf: () => Infinity };
  return new Playfield(arcade.stage, game, preferences, () => input).needs;
}
