/** The screen of the terminal that has started a round, which may pause and restart it. */

import type { Seat } from "../../engine/outcome.ts";
import type { Arcade } from "../shell/arcade.ts";
import { pauseMenu } from "./pause_menu.ts";
import { Round } from "./round.ts";
import { SeatScreen } from "./seat_screen.ts";

const RESTART_WARNING = "Both windows start a new game. LOAD keeps this one as last saved.";

export function ownScreen(arcade: Arcade, round: Round, seats: readonly Seat[]): SeatScreen {
  const { game, match } = round.live;
  const screen: SeatScreen = new SeatScreen(arcade, round, {
    seats,
    pauseNote: "The first window has paused the game.",
    hints: () => [round.waitsForKey && ["Any key", "start"]],
    takesKey() {
      round.noteKey();
      return false;
    },
    onCommand(command) {
      if (command !== "pause") return command;
      const isUnderWay = round.isShared && !game.realTime && match.state.steps > 0;
      const restartWarning = isUnderWay ? RESTART_WARNING : undefined;
      return pauseMenu(screen, { restarts: true, restartWarning });
    },
  });
  return screen;
}
