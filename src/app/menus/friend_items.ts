/** The items of PLAY A FRIEND, which are the same in every game. */

import type { Game } from "../../games/game.ts";
import type { MenuItem } from "../../games/ui.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { Backdrop } from "../shell/dialogs.ts";

/** An item that the arcade adds to a game's own. */
export interface ArcadeItem {
  label: string;
  about: string;
  run(backdrop: Backdrop): Promise<void>;
}

/** The ways in which this player can meet another person in `game`. A game for one has none. */
export function friendItems({ guest, invite }: Arcade, game: Game): (MenuItem | ArcadeItem)[] {
  const items: (MenuItem | ArcadeItem)[] = [];
  if (game.seatCounts.includes(2)) {
    const about = game.realTime ? "Share this keyboard" : "Take turns at this keyboard";
    items.push({ label: "ONE WINDOW", about, play: ["person", "person"] });
    if (guest === null) {
      const about = "A second terminal on this machine";
      items.push({ label: "TWO WINDOWS", about, play: ["person", "window"] });
    }
  }
  if (game.seatCounts.every((count) => count < 2)) return items;
  if (guest !== null) {
    const about = "Play the other guests";
    items.push({ label: "OPEN A TABLE", about, run: () => guest.openTable(game) });
  } else if (invite !== undefined) {
    const about = "They join with ssh, and install nothing";
    items.push({ label: "INVITE A FRIEND", about, run: (backdrop) => invite(game, backdrop) });
  }
  return items;
}
