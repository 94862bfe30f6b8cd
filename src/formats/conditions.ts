/** The conditions of play, which games must share in order to be counted together. */

import * as v from "valibot";
import { integer } from "../core/schema.ts";
import type { Settings } from "../core/settings.ts";
import { asTyped } from "../engine/file_option.ts";
import type { Game } from "../games/game.ts";
import { gameById } from "../games/mod.ts";
import { count } from "./schemas.ts";

export const conditionsSchema = v.object({
  game: v.string(),
  /** For a user's game, the fingerprint of its file. */
  gameFingerprint: v.optional(v.string()),
  settings: v.pipe(v.record(v.string(), v.string()), v.readonly()),
  moveMs: integer(1),
  bankMs: count,
});

/** What all the games of a results file, a league or a tuning run have in common. */
export type Conditions = v.InferOutput<typeof conditionsSchema>;

export function conditionsOf(
  { game, settings }: { game: Game; settings: Settings },
  { moveMs, bankMs = 0 }: { moveMs: number; bankMs?: number },
): Conditions {
  return { game: game.id, gameFingerprint: game.file?.fingerprint, settings, moveMs, bankMs };
}

/** Why games under `found` cannot be counted with games under `wanted`; null if they can. */
export function whyIncomparable(found: Conditions, wanted: Conditions): string | null {
  if (found.game !== wanted.game) return `it holds games of ${found.game}, not of ${wanted.game}`;
  if (found.gameFingerprint !== wanted.gameFingerprint) {
    return `the file of ${found.game} has changed since its games were played`;
  }
  const differs = (theirs: string, ours: string): string =>
    `its games were played with ${theirs}, not ${ours}`;
  for (const [flag, key] of [["--move-ms", "moveMs"], ["--bank-ms", "bankMs"]] as const) {
    if (found[key] !== wanted[key]) return differs(`${flag} ${found[key]}`, `${wanted[key]}`);
  }
  // An option that a later release adds has its initial value in older files.
  const { initial } = gameById(wanted.game).options;
  const both = [found, wanted].map(({ settings }) => ({ ...initial, ...settings }));
  const key = Object.keys({ ...both[0], ...both[1] }).find((key) => both[0][key] !== both[1][key]);
  if (key === undefined) return null;
  const [theirs, ours] = both.map((settings) => asTyped(settings)[key]);
  return differs(`${key}=${theirs}`, theirs === ours ? "this version of that file" : ours);
}
