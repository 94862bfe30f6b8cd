/** The text of a new bot, and of its test. */

import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Game } from "../../games/game.ts";
import { readText } from "../../platform/files.ts";
import { gameUrl, SOURCE_FOLDER } from "../api.ts";

/** Each bundled game has a `bot/starter` with each of these endings. */
export const ENDINGS = { typescript: ".ts", python: ".py" } as const;
export type Language = keyof typeof ENDINGS;

function readTemplate(name: string): string {
  return readText(join(SOURCE_FOLDER, "bots", "new", name), 1);
}

/**
 * The starter for a bot in `folder`. A game's Python starter is only `move`, since the protocol
 * around it is the same for all.
 */
export function starterOf(game: Game, language: Language, folder = "."): string {
  const ending = ENDINGS[language];
  const own = game.file === undefined
    ? readText(fileURLToPath(gameUrl(game, `bot/starter${ending}`)), 1)
    : readTemplate(`any_game${ending}`)
      .replace(
        "../../games/starter.ts",
        () => relative(folder, game.file!.path).replaceAll(sep, "/"),
      )
      .replace(/(?<=game: )"\w+"/, `"${game.id}"`);
  if (language === "typescript") return own;
  return readTemplate("program.py").replace("# MOVE", () => own.trim());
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
