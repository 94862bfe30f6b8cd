import { ensure } from "../core/schema.ts";
import type { Recording } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { exists, isFile } from "../platform/files.ts";
import type { SeatReview } from "../review/moments.ts";
import { aboutFile } from "../store/documents.ts";
import { styleSheet } from "./page.ts";
import { playerScript } from "./scripts.ts";
import { formatReplayPage } from "./replay_page.ts";

/** Writes one HTML file that plays `recording`. With a `step` it opens there, paused. */
export async function writeReplayPage(
  path: string,
  recording: Recording<Game>,
  step?: number,
  reviews?: readonly SeatReview[],
): Promise<void> {
  await aboutFile(path, async () => {
    // Only an .html file is overwritten, so that swapped arguments cannot destroy a replay.
    ensure(
      !exists(path) || (isFile(path) && /\.html?$/i.test(path)),
      "it exists and is not an .html file, so it is left alone; give another name",
    );
    const style = { text: styleSheet("player", "controls", ...reviews ? ["review"] : []) };
    const script = { text: await playerScript(recording.game) };
    writeAtomically(path, formatReplayPage(recording, { style, script, step, reviews }));
  });
}
