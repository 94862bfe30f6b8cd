/** Changing one action's keys on the settings page. */

import { isBindable } from "../../formats/config_keys.ts";
import type { Game } from "../../games/game.ts";
import { keyLabel, keysLabel } from "../../tui/footer.ts";
import { keyOf } from "../../tui/input.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose, popupOver } from "../shell/dialogs.ts";

/** An action's name in capitals and words: `tile5` is TILE 5. */
export function actionLabel(action: string): string {
  return action.replace(/[A-Z]|\d+/g, " $&").toUpperCase();
}

export class KeySettings {
  readonly #arcade: Arcade;
  readonly #game: Game;
  readonly #backdrop: Backdrop;

  constructor(arcade: Arcade, game: Game, backdrop: Backdrop) {
    this.#arcade = arcade;
    this.#game = game;
    this.#backdrop = backdrop;
  }

  async replace(action: string): Promise<void> {
    const key = await this.#askForKey(action, "Press its new key.");
    if (key !== null) await this.#bind(action, [key], false);
  }

  async add(action: string): Promise<void> {
    const key = await this.#askForKey(action, "Press a key to add.");
    if (key !== null) await this.#bind(action, [...new Set([...this.#keysOf(action), key])], false);
  }

  async reset(action: string): Promise<void> {
    await this.#bind(action, this.#game.ui.appearance.keys[action], true);
  }

  async resetAll(): Promise<void> {
    const { title, appearance } = this.#game.ui;
    const sure = await choose(this.#arcade.stage, this.#backdrop, {
      title: "RESET ALL KEYS",
      lines: [`Give ${title} its own keys back?`],
      items: [["RESET", true], ["CANCEL", false]],
      escape: ["cancel", false],
    });
    const defaults = Object.keys(appearance.keys).map((action) => [action, null]);
    if (sure) this.#arcade.changeKeys(this.#game, Object.fromEntries(defaults));
  }

  #keysOf(action: string): readonly string[] {
    return this.#arcade.preferences(this.#game).keys[action];
  }

  /** Null if the player presses Esc. */
  async #askForKey(action: string, request: string): Promise<string | null> {
    const title = actionLabel(action);
    const lines = [request, `Now: ${keysLabel(this.#keysOf(action))}`];
    while (true) {
      const key = keyOf(
        await this.#arcade.stage.input((canvas) => {
          popupOver(this.#backdrop, canvas, { title, lines, minWidth: 34 });
          return [["Any key", "take it"], ["Esc", "cancel"]];
        }),
      );
      if (key === "escape") return null;
      if (isBindable(key)) return key;
      if (key !== "") lines[0] = `${keyLabel(key)} is not free. Press another.`;
    }
  }

  /** Takes `keys` from any other action that has them, if the player agrees. */
  async #bind(action: string, keys: readonly string[], areDefaults: boolean): Promise<void> {
    const changes = { [action]: areDefaults ? null : keys };
    const lines: string[] = [];
    for (const [other, had] of Object.entries(this.#arcade.preferences(this.#game).keys)) {
      const lost = had.filter((key) => keys.includes(key));
      if (other === action || lost.length === 0) continue;
      changes[other] = had.filter((key) => !lost.includes(key));
      const which = lost.length === had.length ? "the only key" : "a key";
      lines.push(`${keysLabel(lost)} is ${which} for ${actionLabel(other)}.`);
    }
    const agreed = lines.length === 0 || await choose(this.#arcade.stage, this.#backdrop, {
      title: "KEY IN USE",
      lines,
      items: [[`MOVE IT TO ${actionLabel(action)}`, true], ["CANCEL", false]],
      escape: ["cancel", false],
    });
    if (agreed) this.#arcade.changeKeys(this.#game, changes);
  }
}
