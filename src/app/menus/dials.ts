/** A game's options, as the OPTIONS box and a table show them. */

import { reasonOf } from "../../core/refusal.ts";
import { asTyped, isFileOption } from "../../engine/file_option.ts";
import type { Game } from "../../games/game.ts";
import { type Dial, type Preferences, shownDials } from "../../games/ui.ts";
import { cycleValue } from "../../tui/numbers.ts";
import { shorten } from "../../tui/text.ts";
import type { Arcade } from "../shell/arcade.ts";
import { pickLevel } from "./level_picker.ts";
import type { Shortcut } from "./shortcuts.ts";

const PICKED_WIDTH = 30;

interface ShownDial extends Shortcut {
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
  const change = { [option]: cycleValue(values, settings[option], by) };
  Object.assign(change, adjust?.({ ...settings, ...change }));
  try {
    game.options.parse({ ...settings, ...change });
    remember(change);
  } catch (error) {
    arcade.warnings.push(reasonOf(error));
  }
}

/** Names the options that differ from their defaults, such as "speed 4, level garden". */
export function changedOptions(arcade: Arcade, game: Game): string {
  const preferences = arcade.preferences(game);
  const defaults = dialsFor(arcade, game, { ...preferences, settings: game.options.initial });
  const turned = dialsFor(arcade, game, preferences)
    .filter(({ label, value }) => value !== defaults.find((dial) => dial.label === label)?.value)
    .map(({ label, value }) => `${label.toLowerCase()} ${value}`);
  // An option that has no dial, such as a twist, can be set in the config or with --set.
  const { dials, pickers = {}, pickedWith = [] } = game.ui;
  const onMenu = [...dials.map(({ option }) => option), ...Object.keys(pickers), ...pickedWith];
  const others = Object.entries(asTyped(preferences.settings))
    .filter(([option, value]) =>
      !onMenu.includes(option) && value !== game.options.initial[option]
    );
  return [...turned, ...others.map((pair) => pair.join(" "))].join(", ");
}
