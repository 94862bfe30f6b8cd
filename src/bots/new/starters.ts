/** The text of a new bot, and of its test. */

import { join } from "node:path";
import type { Game } from "../../games/game.ts";
import { readText } from "../../platform/files.ts";
import { SOURCE_FOLDER } from "../api.ts";

/** Each game has a `bot/starter` with each of these endings. */
export const ENDINGS = { typescript: ".ts", python: ".py" } as const;
export type Language = keyof typeof ENDINGS;

/** A game's Python starter is only `move`. The protocol around it is the same for all. */
export function starterOf({ id }: Game, language: Language): string {
  const read = (...path: string[]): string => readText(join(SOURCE_FOLDER, ...path), 1);
  const own = read("games", id, "bot", `starter${ENDINGS[language]}`);
  if (language === "typescript") return own;
  return read("bots", "new", "program.py").replace("# MOVE", () => own.trim());
}

/** A test that lies beside the module `file`. */
export function sampleTest({ seatCounts }: Game, file: string): string {
  return `import assert from "node:assert/strict";
import { playGame } from "botcade/engine";
import bot from "./${file}";

// To test one position, give bot.move a view from newGame or loadReplay in "botcade/engine".
Deno.test("it plays whole games without a fault", async () => {
  for (const seed of [1, 2, 3]) {
    const result = await playGame([${new Array(seatCounts[0]).fill("bot").join(", ")}], { seed });
    assert.equal(result.fault, undefined);
  }
});
`;
}
