/** Puts what a bot has thrown into words. */

import { IMPORT_DATA_ADVICE } from "../builtins.ts";
import { type FaultReply, MAX_MESSAGE_LENGTH } from "../protocol.ts";

export const MESSAGE_LENGTH = 400;

const SOURCE_URL = decodeURIComponent(new URL("../../../", import.meta.url).href);
const PLACES = /file:\/\/.+:\d+:\d+/g;

/** Errors of code that was written for Node, and what to write in its place. */
const ADVICE: [RegExp, string][] = [
  [
    /^ReferenceError: (module|exports) is not defined/,
    "a bot is an ES module, so write `export default { ... }` in place of `module.exports`",
  ],
  [
    /^ReferenceError: require is not defined/,
    "a bot is an ES module, so write `import` in place of `require`, and `export default`",
  ],
  [/^ReferenceError: __(dirname|filename) is not defined/, `to read data, ${IMPORT_DATA_ADVICE}`],
  [
    /^NotCapable: Requires read access.*\.c[jt]s:\d+:\d+$/,
    "only `import` reaches other files, so make it an ES module (.js) with `export default`",
  ],
  [/^TypeError: Attempted to load JSON module/, 'end the import in `with { type: "json" }`'],
  [/^NotCapable: Requires read access/, IMPORT_DATA_ADVICE],
  [/^ReferenceError: Worker is not defined/, "a bot has one thread"],
];

export function faultFor(error: unknown): FaultReply {
  if (!(error instanceof Error)) {
    const message = `threw ${Deno.inspect(error).slice(0, MESSAGE_LENGTH)}`;
    return { type: "fault", kind: "error", message };
  }
  const place = placeOf(error);
  const text = error.name === "NotCapable"
    ? `${error.message.replace(/, run again.*/s, "")}, and a bot has none`
    : error.message.split("\n")[0].slice(0, MESSAGE_LENGTH);
  const where = place === undefined || text.includes(place) ? "" : ` at ${place}`;
  const kind = /allocation failed/i.test(text) ? "memory" : "error";
  // Deno wraps a module's syntax error in a TypeError.
  const name = text.startsWith("SyntaxError: ") ? "" : `${error.name}: `;
  const message = `${name}${text}${where}`;
  const advice = ADVICE.find(([pattern]) => pattern.test(message))?.[1];
  return { type: "fault", kind, message: advice === undefined ? message : `${message}; ${advice}` };
}

/** The URL, line and column in the bot's own code. A syntax error has them in its message. */
function placeOf(error: Error): string | undefined {
  const frames = String(error.stack).replace(error.message, "").match(PLACES) ?? [];
  const frame = frames.find((url) => !url.startsWith(SOURCE_URL));
  // A stack's frames spell their URLs out, spaces and all.
  return frame?.replace(/[\s"#%?]/g, encodeURIComponent) ?? error.message.match(PLACES)?.at(-1);
}

/** Null for an action that can be sent. The arcade judges whether it is legal. */
export function refusalOf(action: unknown): FaultReply | null {
  let length = Infinity;
  try {
    // JSON would turn NaN into null, which some games take for a move.
    if (!Number.isNaN(action)) length = JSON.stringify(action)?.length ?? 0;
  } catch {
    // Refused below.
  }
  if (length < MAX_MESSAGE_LENGTH / 2) return null;
  const message = `answered ${Deno.inspect(action).slice(0, 60)}, which is no action`;
  return { type: "fault", kind: "illegal", message };
}
