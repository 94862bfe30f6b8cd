/** Reads `--step` and `--seat`, for the commands that look at one position of a replay. */

import { UsageError } from "../core/refusal.ts";
import { counted } from "../core/wording.ts";
import type { GameState } from "../engine/game_state.ts";
import type { Seat } from "../engine/outcome.ts";
import { playbackOfViews } from "../engine/playback.ts";
import type { UnrankedRecording } from "../engine/start_match.ts";

/** The game as its players saw it at `step`; by default, at the replay's first. */
export function stateAt(recording: UnrankedRecording, step?: number): GameState {
  const playback = playbackOfViews(recording);
  const { firstStep, length } = playback;
  const position = (step ?? firstStep) - firstStep;
  if (position < 0 || position > length) {
    throw new UsageError(
      `there is no step ${step}: the replay goes from step ${firstStep} to ${firstStep + length}`,
    );
  }
  playback.seek(position);
  return playback.state;
}

/** Returns `seat`, or if none was given, the first seat that acts. */
export function chooseSeat({ seatCount, toAct }: GameState, seat: Seat = toAct[0] ?? 0): Seat {
  if (seat < seatCount) return seat;
  throw new UsageError(
    `there is no seat ${seat}: the game has ${counted(seatCount, "seat")}, counted from 0`,
  );
}
