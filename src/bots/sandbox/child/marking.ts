import type { MarkFunction } from "../../../engine/mark.ts";
import { MAX_MESSAGE_LENGTH } from "../protocol.ts";
import type { Outbox } from "./outbox.ts";

/** Sends each mark at once, since a bot may reuse its arrays. The arcade checks what is in it. */
export function markSender(outbox: Outbox): MarkFunction<unknown> {
  return (cells, style) => {
    const mark = { ...style, cells };
    let length = Infinity;
    try {
      length = JSON.stringify(mark).length;
    } catch {
      // A game must go the same way whether or not it is watched, so `mark` never throws.
    }
    if (length < MAX_MESSAGE_LENGTH - 100) outbox.send({ type: "mark", mark });
    else console.log("mark: it is too large, or is not JSON data");
  };
}
