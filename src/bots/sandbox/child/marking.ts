import { CELLS_A_MOVE, type MarkFunction } from "../../../engine/mark.ts";
import { MAX_MESSAGE_LENGTH } from "../protocol.ts";
import { faultFor } from "./errors.ts";
import type { ReplySink } from "./outbox.ts";

/** Sends each mark at once, since a bot may reuse its arrays. The arcade checks what is in it. */
export function markSender(outbox: ReplySink): MarkFunction<unknown> {
  return (given, style) => {
    try {
      const cells = typeof given === "function" ? given() : given;
      const mark = { ...style, cells: Array.isArray(cells) ? cells.slice(0, CELLS_A_MOVE) : cells };
      const fits = JSON.stringify(mark).length < MAX_MESSAGE_LENGTH - 100;
      if (fits) outbox.send({ type: "mark", mark });
      else console.log(`mark: it is larger than the limit of ${MAX_MESSAGE_LENGTH >> 10} kB`);
    } catch (error) {
      // A game must go the same way whether or not it is watched, so `mark` never throws.
      console.log(`mark: ${faultFor(error).message}`);
    }
  };
}
