/** The text of a new bot, and of its test. */

import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Game } from "../../games/game.ts";
import { isFile, readText } from "../../platform/files.ts";
import { gameUrl, SOURCE_FOLDER } from "../api.ts";

export const ENDINGS = { typescript: ".ts", python: ".py", java: ".java", cpp: ".cpp" } as const;
export type Language = keyof typeof ENDINGS;

function readTemplate(name: string): string {
  return readText(join(SOURCE_FOLDER, "bots", "new", name), 1);
}

/**
 * The starter for a bot in `folder`. A game may have a `bot/starter` of its own in a language, and
 * otherwise gets the one for any game. Except in a module that is only `move`, since the protocol
 * around it is the same for all games.
 */
export function starterOf(game: Game, language: Language, folder = "."): string {
  const ending = ENDINGS[language];
  const path = fileURLToPath(gameUrl(game, `bot/starter${ending}`));
  const hasOwn = game.file === undefined && isFile(path);
  const move = hasOwn ? readText(path, 1) : readTemplate(`any_game${ending}`);
  if (language !== "typescript") {
    return readTemplate(`program${ending}`).replace(/^ *(#|\/\/) MOVE$/m, () => move.trimEnd());
  }
  if (game.file === undefined) return move;
  return withGameAt(importPath(folder, game.file.path), move)
    .replace(/(?<=game: )"\w+"/, `"${game.id}"`);
}

/** Declares the types of `botcade/ID` for the user's game that is imported as `specifier`. */
export function helperTypesOf(specifier: string): string {
  return withGameAt(specifier, readTemplate("helper_types.ts"));
}

/** How a module in `folder` imports the file at `path`. */
export function importPath(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/").replace(/^(?!\.\.\/)/, "./");
}

/** Makes a template import the user's game, in place of the starter game. */
function withGameAt(specifier: string, template: string): string {
  return template.replace('"../../games/starter.ts"', () => JSON.stringify(specifier));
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
