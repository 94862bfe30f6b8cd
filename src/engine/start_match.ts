import type { Settings } from "../core/settings.ts";
import type { GameDefinition } from "./definition.ts";
import { LogBook, type LogLine } from "./log_book.ts";
import { Match } from "./match.ts";
import type { PlayerSource } from "./player.ts";
import { Recorder, type Replay } from "./recorder.ts";
import type { SeatKind } from "./rules.ts";
import { noThinkingTime, type ThinkingTime } from "./thinking_time.ts";

/** `window` is a person who takes the seat from another terminal. */
export const OCCUPANTS = ["person", "bot", "window"] as const;
export type Occupant = typeof OCCUPANTS[number];

/** Who holds a seat. `bot` is what a user would type for it. */
export interface SeatConfig {
  kind: Occupant;
  name: string;
  bot?: string;
}

/** Who is to play what. */
export interface MatchSetup<Game extends GameDefinition = GameDefinition> {
  game: Game;
  settings: Settings;
  seats: readonly SeatConfig[];
  /** A saved state to go on from. Absent: the game starts from its seed. */
  state?: unknown;
}

/** A replay, with its game and who played it. */
export interface Recording<Game extends GameDefinition = GameDefinition> extends Replay {
  game: Game;
  seats: readonly SeatConfig[];
}

export interface StartedMatch<Game extends GameDefinition = GameDefinition> {
  match: Match;
  log: readonly LogLine[];
  /** By seat. */
  thinkingTimes: readonly ThinkingTime[];
  /** For a match that has ended. */
  recording(): Recording<Game>;
}

export function seatKind({ kind }: Pick<SeatConfig, "kind">): SeatKind {
  return kind === "bot" ? "bot" : "person";
}

/** The one way to make a match: it starts the game, seats `sources`, and records what they play. */
export function startMatch<Game extends GameDefinition>(
  { game, settings, seats, state: saved }: MatchSetup<Game>,
  seed: number,
  sources: readonly PlayerSource[],
  onLog: (line: LogLine) => void = () => {},
): StartedMatch<Game> {
  const kinds = seats.map(seatKind);
  const state = saved === undefined
    ? game.start(settings, seed, kinds)
    : game.restore({ settings, state: saved });
  const book = new LogBook();
  const thinkingTimes = seats.map(noThinkingTime);
  const realTime = game.realTime && kinds.includes("person");
  const match = new Match(state, kinds, (seat, wake) => {
    const log = (step: number, text: string): void => {
      book.add({ seat, step, text });
      onLog({ seat, step, text });
    };
    const thinkingTime = thinkingTimes[seat];
    return sources[seat].createPlayer({ state, seat, seed, realTime, log, thinkingTime, wake });
  });
  const recorder = new Recorder(state);
  match.observe(recorder);
  return {
    match,
    log: book.lines,
    thinkingTimes,
    recording: () => ({ ...recorder.finish(seed, match.result!, book.lines), game, seats }),
  };
}
