/** OPTIONS: a game's sizes, speed and the like, behind one key of its main menu. */

import type { Game } from "../../games/game.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, showWarnings } from "../shell/dialogs.ts";
import { betweenArrows, chooseTurn } from "./dial_menu.ts";
import { dialsFor } from "./dials.ts";
import { sizeWarning } from "./window_size.ts";

/** The box is this wide at least, so that it stays still while its values change. */
const MIN_WIDTH = 44;

/** Shows the options until the player backs out. Each change is kept at once. */
export async function showOptions(arcade: Arcade, game: Game, backdrop: Backdrop): Promise<void> {
  const { stage } = arcade;
  for (let selected = 0;;) {
    await showWarnings(arcade, backdrop);
    const dials = dialsFor(arcade, game, arcade.preferences(game));
    const warningFor = sizeWarning(arcade, game);
    const ask = () =>
      chooseTurn(stage, backdrop, {
        title: "OPTIONS",
        minWidth: MIN_WIDTH,
        rows: dials.map(({ label, value, turn }) => [label, turn ? betweenArrows(value) : value]),
        arrows: ["previous", "next"],
        lines() {
          const warning = warningFor(stage.size);
          return warning === "" ? [] : [[warning, { fg: stage.look.theme.warning }]];
        },
        selected,
      });
    // A change is written in the background, so a warning of its failure may come at any time.
    const choice = await stage.showWhile(() => arcade.warnings.length === 0, ask);
    if (choice === null) return;
    if (choice === undefined) continue;
    selected = choice.row;
    const { turn, open } = dials[selected];
    if (turn !== undefined) turn(choice.by || 1);
    else await open(backdrop, "");
  }
}
