/** What `bot ask` and `bot test` print of a bot's answer. */

import type { BotReply } from "../../bots/ask.ts";
import { alternatives } from "../../core/wording.ts";
import type { Mark } from "../../engine/mark_book.ts";
import type { Position } from "../../formats/position.ts";

/** `remarkOn` compares the bot's action with what the file holds. */
export function describeReply(
  { action, marks, log, fault }: BotReply,
  remarkOn: (action: unknown) => string,
): string[] {
  return [
    ...log.map((line) => `log     ${line}`),
    ...marks.map((mark) => `mark    ${describeMark(mark)}`),
    ...(fault ? [] : [`action  ${JSON.stringify(action)}${remarkOn(action)}`]),
  ];
}

function describeMark({ cells, colour, label }: Mark): string {
  const words = cells.map((cell) =>
    typeof cell === "object" ? `(${Object.values(cell!).join(",")})` : String(cell)
  );
  return [label && JSON.stringify(label), colour, ...words].filter(Boolean).join(" ");
}

/** Says why a bot has failed the position in `file`. */
export function describeFailure(
  file: string,
  { good, note }: Position,
  { action, fault }: BotReply,
): string[] {
  const wanted = good
    ? `not ${alternatives(good.map((one) => JSON.stringify(one)))}`
    : "which is bad";
  const problem = fault
    ? `faulted (${fault.kind}): ${fault.message}`
    : `played ${JSON.stringify(action)}, ${wanted}`;
  return [`FAIL  ${file}: ${problem}`, ...(note ? [`      ${note}`] : [])];
}
