/** Whether the board that a game's options give fits the player's window. */

import type { Game } from "../../games/game.ts";
import type { Preferences } from "../../games/ui.ts";
import { orElse } from "../../platform/files.ts";
import { fits, type Size } from "../../tui/canvas.ts";
import { Playfield, stillInput } from "../play/playfield.ts";
import type { Arcade } from "../shell/arcade.ts";
import { sizeText } from "../shell/stage.ts";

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
  return new Playfield(arcade.stage, game, preferences, () => stillInput(state, seats)).needs;
}
