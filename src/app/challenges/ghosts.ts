/** The best run of a challenge so far, which races beside the next one. */

import { Playback } from "../../engine/playback.ts";
import type { Recording } from "../../engine/start_match.ts";
import { type Challenge, meetsGoal } from "../../games/challenge.ts";
import type { Game } from "../../games/game.ts";
import { orElse } from "../../platform/files.ts";
import { keepGhost, readGhost } from "../../store/replays.ts";

/** Where a ghost is kept. */
export interface GhostFile {
  folder: string;
  name: string;
}

export function ghostOf(file: GhostFile, challenge: Challenge): Playback | undefined {
  const run = bestRun(file, challenge);
  return run === null ? undefined : new Playback(run);
}

/** Keeps `run` if it is the best: by fewer steps to the goal, or short of it by a higher score. */
export async function keepIfBest(
  file: GhostFile,
  challenge: Challenge,
  run: Recording<Game>,
): Promise<void> {
  const meritOf = ({ result }: Recording<Game>): number =>
    meetsGoal(challenge.goal, result) ? Number.MAX_SAFE_INTEGER - result.steps : result.scores[0];
  const best = bestRun(file, challenge);
  if (meritOf(run) > (best === null ? 0 : meritOf(best))) {
    await keepGhost(file.folder, file.name, run);
  }
}

/** Reads the kept run. Null if the file is damaged, or holds another seed, such as yesterday's. */
function bestRun({ folder, name }: GhostFile, { seeds }: Challenge): Recording<Game> | null {
  const run = orElse(() => readGhost(folder, name), null);
  return run?.seed === seeds[0] ? run : null;
}
