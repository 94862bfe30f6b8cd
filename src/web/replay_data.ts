/** A recording as a page embeds it. It needs no version, since the page has its own player. */

import type { Replay } from "../engine/recorder.ts";
import type { PackedTrack } from "../engine/track.ts";
import type { packMarks } from "../formats/replay_marks.ts";
import type { SeatLabel } from "../games/screen.ts";
import type { SeatReview } from "../review/moments.ts";

export interface ReplayData extends Omit<Replay, "tracks" | "marks"> {
  tracks: PackedTrack[];
  marks: ReturnType<typeof packMarks>;
  /** The seats, with their names cut to fit a game's screen. */
  seats: SeatLabel[];
  /** The seats' names without what they share, and with a letter or number where two are alike. */
  names: string[];
  /** The steps whose marks were not kept. */
  droppedMarks: { from: number; to: number } | null;
  /** The step at which the page opens, paused, unless its address names another. */
  step?: number;
  /** The seats' reviews. The page opens with the seat of the first. */
  reviews?: readonly SeatReview[];
}
