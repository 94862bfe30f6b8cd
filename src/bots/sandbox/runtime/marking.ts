import { faultFor } from "../../../engine/bot_runner.ts";
import { CELLS_A_MOVE, type MarkFunction } from "../../../engine/mark.ts";
import { MAX_MESSAGE_LENGTH } from "../protocol.ts";

/** Sends a copy of each mark, since a bot may reuse its arrays. The arcade checks what is in it. */
export function markSender(send: (mark: unknown) => void): MarkFunction<unknown> {
  return (given, style) => {
    try {
      const cells = typeof given === "function" ? given() : given;
      const mark = { ...style, cells: Array.isArray(cells) ? cells.slice(0, CELLS_A_MOVE) : cells };
      const json = JSON.stringify(mark);
      if (json.length < MAX_MESSAGE_LENGTH - 100) send(JSON.parse(json));
      else console.log(`mark: it is larger than the limit of ${MAX_MESSAGE_LENGTH >> 10} kB`);
    } catch (error) {
      // A bad mark is logged and never thrown, since a game must go the same way whether or not it
      // is watched.
      console.log(`mark: ${faultFor(error).message}`);
    }
  };
}
