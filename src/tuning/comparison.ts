/** Compares settings of a bot by playing them, with the arena's runner. */

import { forEachDuel } from "../arena/duels.ts";
import { type Group, playGroups } from "../arena/groups.ts";
import type { Run } from "../arena/referee.ts";
import type { Played } from "../arena/schedule.ts";
import type { BotFile } from "../bots/bot_file.ts";
import { parseLabel } from "../bots/label.ts";
import { BotLoadError } from "../bots/load.ts";
import type { Merit, Tuning } from "../formats/tuning.ts";
import { valuesAt, withParams } from "./ranges.ts";
import type { Compare } from "./tuner.ts";

/** Makes a `Compare` for `run`, whose pool has the bot with its defaults and then its rivals. */
export function comparisonsOn(
  run: Run,
  { ranges, seats }: Tuning,
  trusted: boolean,
  onPlayed: (played: Played, files: readonly BotFile[]) => void,
): Compare {
  const { pool } = run;
  const [defaults, ...rivals] = pool.files;
  return async (comparisons) => {
    const variants = comparisons.flatMap(({ settings }) => settings).map((point): BotFile => {
      const label = withParams(defaults.label, point === null ? {} : valuesAt(ranges, point));
      return { ...defaults, label, alias: undefined, params: parseLabel(label).params };
    });
    // A rival follows the variants, so that variant N is bot N.
    const files = [...variants, ...rivals];
    const groupsOf = (botsOf: (first: number) => number[]): Group[] =>
      comparisons.map(({ seeds }, index) => ({ bots: botsOf(2 * index), seeds }));
    const rivalBots = rivals.map((_, at) => variants.length + at);
    // Against rivals, all first settings play before the second ones, which repeat their seeds.
    const groups = rivals.length === 0 && seats > 1
      ? groupsOf((first) => Array.from({ length: seats }, (_, seat) => first + seat % 2))
      : [0, 1].flatMap((side) => groupsOf((first) => [first + side, ...rivalBots]));
    const merits = variants.map(() => new Map<number, Merit>());
    for (const variant of variants) pool.addVariant(variant, 0);
    await pool.survey(run.jobs);
    await playGroups(run, new Map(files.entries()), groups, {
      onAbsent(bot, reason): never {
        throw new BotLoadError(files[bot], reason);
      },
      onRotation(rotation): void {
        for (const played of rotation) onPlayed(played, files);
        for (const bot of rotation[0].bots) {
          merits[bot]?.set(rotation[0].seed, meritOf(bot, rotation));
        }
      },
    }, trusted);
    for (const variant of variants) pool.remove(variant);
    return comparisons.map(({ seeds }, index) =>
      seeds.map((seed) => [merits[2 * index].get(seed)!, merits[2 * index + 1].get(seed)!])
    );
  };
}

/** How `bot` did on one seed: its score alone, and otherwise its share of the points. */
function meritOf(bot: number, rotation: readonly Played[]): Merit {
  const { steps, scores } = rotation[0].result;
  if (scores.length === 1) return { value: scores[0], steps };
  let [points, duels] = [0, 0];
  for (const played of rotation) {
    forEachDuel(played, (first, second, share) => {
      if (first !== bot && second !== bot) return;
      points += first === bot ? share : 1 - share;
      duels++;
    });
  }
  return { value: points / duels, steps };
}
