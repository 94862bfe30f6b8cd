/** A recording as a page carries it. It has been verified already, and goes with its own player. */

import type { Replay } from "../engine/recorder.ts";
import type { PackedTrack } from "../engine/track.ts";
import type { packMarks } from "../formats/replay_marks.ts";
import type { SeatLabel } from "../games/screen.ts";

export interface ReplayData extends Omit<Replay, "tracks" | "marks"> {
  tracks: PackedTrack[];
  marks: ReturnType<typeof packMarks>;
  /** With names that are cut to fit a game's screen. */
  seats: SeatLabel[];
  /** By seat, in full. */
  names: string[];
  /** The step at which the page opens, paused, unless its address names another. */
  step?: number;
}
