import type { Settings } from "../core/settings.ts";
import type { GameDefinition } from "./definition.ts";
import { LOG_LINES_KEPT, type LogLine } from "./log.ts";
import { MarkBook, markSink, type MoveMarks } from "./mark_book.ts";
import { Match } from "./match.ts";
import type { PlayerSource } from "./player.ts";
import { recordMatch, type Replay } from "./recorder.ts";
import type { SeatKind } from "./rules.ts";
import { noThinkingTime, type ThinkingTime } from "./thinking_time.ts";

/** Who takes a seat when a menu item starts a game. `window` is a person at another terminal. */
export type Occupant = SeatKind | "window";

/** Who holds a seat. `bot` is what a user would type for it. */
export interface SeatConfig {
  kind: SeatKind;
  name: string;
  bot?: string;
}

/** Who is to play what. */
export interface MatchSetup<Game extends GameDefinition = GameDefinition> {
  game: Game;
  settings: Settings;
  seats: readonly SeatConfig[];
  /** A saved state to resume. Without it, the game starts from its seed. */
  state?: unknown;
  /** False for a game that is neither shown nor recorded, so that its bots send no marks. */
  keepsMarks?: boolean;
}

/** A replay, with its game and who played it. */
export interface Recording<Game extends GameDefinition = GameDefinition> extends Replay {
  game: Game;
  seats: readonly SeatConfig[];
}

/** A recording without its ranks, which are known only once it has been played to its end. */
export interface UnrankedRecording<Game extends GameDefinition = GameDefinition>
  extends Omit<Recording<Game>, "result"> {
  result: Omit<Recording["result"], "ranks">;
}

export interface StartedMatch<Game extends GameDefinition = GameDefinition> {
  match: Match;
  log: readonly LogLine[];
  /** The bots' marks. None are kept if a person plays, since marks give a bot's plans away. */
  marks: readonly MoveMarks[];
  /** How long each seat has thought. */
  thinkingTimes: readonly ThinkingTime[];
  /** Returns the recording. Call it only once the match has ended. */
  recording(): Recording<Game>;
}

export function seatKind({ kind }: Pick<SeatConfig, "kind">): SeatKind {
  return kind;
}

/** Starts or resumes a game, seats `sources`, and records what they play. */
export function startMatch<Game extends GameDefinition>(
  { game, settings, seats, state: saved, keepsMarks = true }: MatchSetup<Game>,
  seed: number,
  sources: readonly PlayerSource[],
  onLog: (line: LogLine) => void = () => {},
): StartedMatch<Game> {
  const kinds = seats.map(({ kind }) => kind);
  const state = saved === undefined
    ? game.start(settings, seed, kinds)
    : game.restore({ settings, state: saved });
  const lines: LogLine[] = [];
  const marks = new MarkBook();
  const takesMarks = keepsMarks && !kinds.includes("person");
  const thinkingTimes = seats.map(noThinkingTime);
  const realTime = game.realTime && kinds.includes("person");
  const match = new Match(state, kinds, (seat, wake) => {
    const log = (step: number, text: string): void => {
      if (lines.push({ seat, step, text }) > 2 * LOG_LINES_KEPT) lines.splice(0, LOG_LINES_KEPT);
      onLog({ seat, step, text });
    };
    const thinkingTime = thinkingTimes[seat];
    const mark = takesMarks ? markSink(marks, seat, log) : null;
    const context = { state, seat, seed, realTime, log, mark, thinkingTime, wake };
    return sources[seat].createPlayer(context);
  });
  const kept = { log: lines, marks: marks.moves };
  const replay = { ...recordMatch(match), ...kept, seed, game, seats };
  return { match, ...kept, thinkingTimes, recording: () => ({ ...replay, result: match.result! }) };
}
