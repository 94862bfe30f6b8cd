import { refusalOf } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import { LOG_LINES_KEPT, type LogLine } from "../../engine/log.ts";
import { MarkBook, type MarkSink, markSink } from "../../engine/mark_book.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { Recording } from "../../engine/start_match.ts";
import { MAX_FILE_MB } from "../../formats/document.ts";
import { recordingOf } from "../../formats/log.ts";
import type { Game } from "../../games/game.ts";
import type { GameRequest } from "../../integrations/battlesnake/host.ts";
import { Transcript } from "../../integrations/battlesnake/transcript.ts";

/** Records a served game as its requests come, with the bot's log and marks. */
export class GameRecorder {
  readonly #seat: Seat;
  readonly #warn: (text: string) => void;
  readonly #log: LogLine[] = [];
  readonly #marks = new MarkBook();
  readonly #markSink: MarkSink;
  /** Null once the game has proved impossible to record. */
  #transcript: Transcript | null = null;

  /** `warn` is told why, if the game cannot be recorded. It is played all the same. */
  constructor(first: GameRequest, seat: Seat, warn: (text: string) => void) {
    this.#seat = seat;
    this.#warn = warn;
    this.#markSink = markSink(this.#marks, seat, (turn, text) => this.log(turn, text));
    this.#giveUpIfRefused(() => this.#transcript = new Transcript(first));
  }

  add(request: GameRequest, isEnd: boolean): void {
    const transcript = this.#transcript;
    if (transcript === null || transcript.isOver || request.turn <= transcript.turn) return;
    this.#giveUpIfRefused(() => {
      transcript.add(request, isEnd);
      ensure(transcript.size <= MAX_FILE_MB * 2 ** 20, `it is larger than ${MAX_FILE_MB} MB`);
    });
  }

  log(turn: number, text: string): void {
    const line = { seat: this.#seat, step: this.#stepOf(turn), text };
    if (this.#log.push(line) > 2 * LOG_LINES_KEPT) this.#log.splice(0, LOG_LINES_KEPT);
  }

  readonly mark: MarkSink = (turn, mark) => this.#markSink(this.#stepOf(turn), mark);

  /** `bot` is the label of the bot that was served. */
  recording(bot: string): Recording<Game> | null {
    if (this.#transcript === null) return null;
    const recording = recordingOf(this.#transcript.toGame());
    const seats = recording.seats.with(this.#seat, { ...recording.seats[this.#seat], bot });
    return { ...recording, seats, log: this.#log, marks: this.#marks.moves };
  }

  /** A turn whose request never came is no step of the recording. */
  #stepOf(turn: number): number {
    const { step = 0, turn: latest = 0 } = this.#transcript ?? {};
    return Math.max(0, step + Math.min(0, turn - latest));
  }

  #giveUpIfRefused(action: () => void): void {
    const problem = refusalOf(action);
    if (problem === null) return;
    this.#transcript = null;
    this.#warn(`it is not recorded: ${problem}`);
  }
}
