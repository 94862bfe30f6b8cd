/** A visitor's time at a table, which shows the seats and the games in turn. */

import { GameError } from "../../engine/game_state.ts";
import type { Backdrop } from "../shell/dialogs.ts";
import { showRound } from "./round_screen.ts";
import { showSeats } from "./seats_screen.ts";
import type { Table } from "./table.ts";
import { drawTableTitle } from "./table_picture.ts";
import type { Visitor } from "./visitor.ts";

/** Returns when the visitor leaves. `first` is shown before the seats, unless a game starts. */
export async function visitTable(
  visitor: Visitor,
  table: Table,
  sits: boolean,
  first?: (backdrop: Backdrop) => Promise<void>,
): Promise<void> {
  const { stage } = visitor.arcade;
  const inThisPhase = <T>(screens: () => Promise<T>): Promise<T | undefined> => {
    const { phase } = table;
    return stage.showWhile(() => table.phase === phase, screens);
  };
  stage.clearAnnouncement();
  table.enter(visitor, sits);
  try {
    if (first) await inThisPhase(() => first((canvas) => drawTableTitle(canvas, table)));
    while (true) {
      const { round } = table;
      const choice = await inThisPhase(() =>
        round ? showRound(visitor, table, round) : showSeats(visitor, table)
      ).catch((error) => {
        // A fault in the game's own drawing or input ends the game, and nobody's visit.
        if (!(error instanceof GameError) || round === null) throw error;
        table.breakOff(error.message);
      });
      if (choice === "leave") return;
    }
  } finally {
    // After Ctrl-C the seat waits only in a game of turns, where waiting stops nobody's clock.
    const canWait = table.round !== null && !table.game.realTime;
    table.leave(visitor, stage.closedBy === "dropped" || (stage.closedBy === "left" && canWait));
  }
}
