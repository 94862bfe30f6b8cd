/** The lessons' screen: a replay of the learner's games, which each save plays anew. */

import { seatFor } from "../../bots/catalog.ts";
import { BotWatch } from "../../bots/watch.ts";
import type { GameState } from "../../engine/game_state.ts";
import { Playback } from "../../engine/playback.ts";
import { replayedSeats } from "../../formats/names.ts";
import { gameById } from "../../games/mod.ts";
import type { FrameInput } from "../../games/screen.ts";
import { now } from "../../platform/clock.ts";
import type { Canvas } from "../../tui/canvas.ts";
import { clicked, type Input, keyOf } from "../../tui/input.ts";
import { clamp, cycle } from "../../tui/numbers.ts";
import { Pace } from "../play/pace.ts";
import { Playfield, stillInput } from "../play/playfield.ts";
import { ReplayControls } from "../replay/replay_controls.ts";
import type { Arcade } from "../shell/arcade.ts";
import { showPage } from "../shell/dialogs.ts";
import { type Hints, isInput } from "../shell/stage.ts";
import { LESSONS } from "./course/mod.ts";
import { answerPage, finishPage } from "./pages.ts";
import { drawSidePanel, drawTitle, drawVerdict } from "./panels.ts";
import { type LessonGame, type LessonResult, lessonSetup, playersOf } from "./play_lesson.ts";
import { LessonSession } from "./session.ts";
import type { Student } from "./student.ts";

/** A game that failed is shown from this many steps before its end. */
const RUN_UP_STEPS = 20;
/** The first position stays for this long, since some games are over in two steps. */
const FIRST_LOOK_MS = 700;
const VERDICT_ROWS = 3;
const PANEL_WIDTH = { least: 34, most: 52 };

/** Shows the lessons until Esc. Returns whether the learner has ever passed the last. */
export async function showLessons(arcade: Arcade, student: Student): Promise<boolean> {
  using watch = await BotWatch.start([student.file], arcade.dataFolder);
  await using session = new LessonSession(arcade, student);
  watch.listen(() => session.play("saved"));
  await new LessonScreen(arcade, session).show();
  watch.listen(() => {});
  return session.starsIn(LESSONS.at(-1)!) > 0;
}

class LessonScreen {
  readonly #arcade: Arcade;
  readonly #session: LessonSession;
  readonly #field: Playfield;
  readonly #pace = new Pace();
  /** The result that the board was last set up for. */
  #result: LessonResult | null = null;
  #board = 0;
  /** The game on show. Null where there is none, and the board's opening is shown instead. */
  #replay: { game: LessonGame; controls: ReplayControls } | null = null;
  #showsChampion = false;
  #showsHint = false;

  constructor(arcade: Arcade, session: LessonSession) {
    const game = gameById(session.lesson.game);
    this.#arcade = arcade;
    this.#session = session;
    this.#field = new Playfield(arcade.stage, game, arcade.preferences(game), () => this.#frame());
  }

  async show(): Promise<void> {
    while (true) {
      if (this.#result !== this.#session.result) this.#showResult();
      const nextStepAt = this.#replay?.controls.playDueSteps();
      const event = await this.#arcade.stage.next((canvas) => this.#draw(canvas), nextStepAt);
      if (!isInput(event)) continue;
      if (keyOf(event) === "escape") return;
      await this.#handle(event);
    }
  }

  /** Turns to the board that failed first, or else to the first. */
  #showResult(): void {
    const result = this.#result = this.#session.result;
    this.#showsChampion = false;
    if (result?.verdict.passed) this.#arcade.stage.ring();
    const failure = result?.verdict.failure;
    this.#showBoard(result === null ? this.#board : failure?.index ?? 0, failure ? "end" : "start");
  }

  #showBoard(board: number, from: "start" | "end" = "start"): void {
    this.#board = board;
    const game = (this.#showsChampion ? this.#session.champion : this.#result)?.games[board];
    this.#field.log = game?.recording.log ?? [];
    this.#replay = null;
    if (game === undefined) return;
    const controls = new ReplayControls(new Playback(game.recording), this.#pace);
    if (from === "end") controls.seek(controls.playback.length - RUN_UP_STEPS);
    controls.togglePlay();
    this.#pace.restart(now() + FIRST_LOOK_MS);
    this.#replay = { game, controls };
  }

  #open(index: number): void {
    if (LESSONS[index] === undefined) return;
    this.#session.open(index);
    this.#showsHint = false;
    this.#board = 0;
  }

  async #handle(input: Input): Promise<void> {
    const [session, key] = [this.#session, keyOf(input)];
    const [lesson] = clicked(input, "lesson") ?? [];
    const [board] = clicked(input, "board") ?? [];
    if (lesson !== undefined) this.#open(lesson);
    else if (board !== undefined) this.#showBoard(board);
    else if (key === "n" || key === "p") this.#open(session.index + (key === "n" ? 1 : -1));
    else if (key === "enter" && this.#result?.verdict.passed) await this.#goOn();
    else if (key === "h" || key === "?") this.#showsHint = !this.#showsHint;
    else if (key === "a" && this.#showsHint) await this.#showAnswer();
    else if (key === "up" || key === "down") {
      this.#showBoard(cycle(this.#board, key === "up" ? -1 : 1, session.lesson.seeds.length));
    } else if (key === "c" && session.champion !== null) {
      this.#showsChampion = !this.#showsChampion;
      this.#showBoard(this.#board);
    } else if (!this.#field.takesKey(key)) this.#replay?.controls.takesKey(key);
  }

  async #goOn(): Promise<void> {
    const session = this.#session;
    if (session.index < LESSONS.length - 1) this.#open(session.index + 1);
    else await showPage(this.#arcade.stage, finishPage(session));
  }

  /** The page closes at the next save, since the learner then wants to see the game. */
  async #showAnswer(): Promise<void> {
    const [session, { stage }] = [this.#session, this.#arcade];
    const { saves } = session;
    await stage.showWhile(
      () => session.saves === saves,
      () => showPage(stage, answerPage(session)),
    );
  }

  #frame(): FrameInput {
    if (this.#replay !== null) {
      const { controls, game: { recording, recording: { marks } } } = this.#replay;
      return { ...controls.frameInput, seats: replayedSeats(recording), marks, isReplay: true };
    }
    const { lesson, student } = this.#session;
    const players = playersOf(lesson, student.file);
    const { game, settings, state } = lessonSetup(lesson, this.#board, players);
    const opening: GameState = state === undefined
      ? game.start(settings, lesson.seeds[this.#board], players.map(() => "bot"))
      : game.restore({ settings, state });
    return {
      ...stillInput(opening, replayedSeats({ game, seats: players.map(seatFor) })),
      isReplay: true,
    };
  }

  #draw(canvas: Canvas): Hints {
    const [session, { width, height }] = [this.#session, canvas];
    const rows = height - VERDICT_ROWS - 2;
    const panelWidth = clamp(Math.floor(width * 0.38), PANEL_WIDTH.least, PANEL_WIDTH.most);
    const boardWidth = width - panelWidth - 2;
    drawTitle(canvas.part(0, 0, width, 1), session);
    // A playfield leaves its last row for a footer.
    this.#field.draw(canvas.part(0, 1, boardWidth, rows + 1));
    const margin = clamp((rows - 19) >> 1, 0, 2);
    const panel = canvas.part(boardWidth + 1, 1 + margin, panelWidth, rows - margin);
    drawSidePanel(panel, session, this.#showsHint, this.#board);
    drawVerdict(canvas.part(0, rows + 1, width, VERDICT_ROWS), session, this.#board);
    return this.#hints();
  }

  /** The least useful hints come first, since a narrow window drops those. */
  #hints(): Hints {
    const controls = this.#replay?.controls;
    return [
      ["+ -", this.#pace.label],
      controls && ["Space", controls.playing ? "pause" : "play"],
      ["N P", "lesson"],
      ["C", this.#showsChampion ? "yours" : "champion"],
      ["↑↓", "board"],
      controls && ["←→", "step"],
      this.#field.log.length > 0 && ["Tab", "log"],
      ["H", this.#showsHint ? "idea" : "hint"],
      this.#showsHint && ["A", "answer"],
      this.#result?.verdict.passed && ["Enter", "next"],
      ["Esc", "leave"],
    ];
  }
}
