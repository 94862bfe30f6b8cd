/** The screen of a game that has none of its own: its board, its players, and a way to act. */

import { isRecord } from "../core/schema.ts";
import type { PlayedEvent } from "../engine/game_state.ts";
import { findJson, isSameJson } from "../engine/json_data.ts";
import { optionSetOf } from "../engine/options.ts";
import type { Seat } from "../engine/outcome.ts";
import type { GameTypes, ViewFields } from "../engine/rules.ts";
import type { Canvas, Size } from "../tui/canvas.ts";
import { type Hint, keysLabel, moveKeysLabel } from "../tui/footer.ts";
import { actionOf, type Bindings, type Input, keyOf } from "../tui/input.ts";
import { hasPixels } from "../tui/look.ts";
import { Menu } from "../tui/menu.ts";
import { shorten, wrap } from "../tui/text.ts";
import { drawData, inlineText } from "./data_text.ts";
import { drawMarks, inPixels } from "./draw_marks.ts";
import type { Cell } from "./grid.ts";
import {
  type Intent,
  type Legend,
  type Screen,
  type ScreenContext,
  SUMMARY_WIDTH,
} from "./screen.ts";
import { peopleAt, seatColour, seatLetter } from "./seat_looks.ts";
import { besidePanel, drawPanel, turnLegend, turnStatus } from "./side_panel.ts";
import type { DrawContext, GameSpec } from "./spec.ts";
import { TILE_COLOUR } from "./tile_grid.ts";
import type { GameUi } from "./ui.ts";

type View = ViewFields & Record<string, unknown>;
type Types = GameTypes & { view: View };
type Context = ScreenContext<Types>;

const PANEL_WIDTH = 31;
const LARGEST_BOARD: Size = { width: 100, height: 38 };
const MENU_ROWS = 6;
const MOVES_SHOWN = 4;

export class StandardScreen implements Screen<Types> {
  readonly #game: GameSpec;
  readonly #ui: GameUi;
  readonly #keys: Bindings;
  /** Each seat's `memory` is its own, since two people may share the window. */
  readonly #memories: Record<string, unknown>[] = [];
  /** The selected action by seat, so that the next person cannot see what the last one chose. */
  readonly #selected: number[] = [];

  constructor(game: GameSpec, ui: GameUi, keys: Bindings) {
    this.#game = game;
    this.#ui = ui;
    this.#keys = keys;
  }

  draw(canvas: Canvas, view: View, context: Context): void {
    const { draw, input } = this.#game;
    let board = this.#drawFrame(canvas, context);
    const drawContext = this.#drawContext(context, context.seat);
    if (input === undefined && context.outcome === null && peopleAt(context).length > 0) {
      const height = MENU_ROWS + 2;
      const below = board.part(0, board.height - height, board.width, height);
      if (drawContext.canAct) {
        this.#menuOf(view).draw(below.box("YOUR MOVE", { fg: canvas.theme.accent }));
      } else below.box();
      board = board.part(0, 0, board.width, board.height - height);
    }
    if (draw === undefined) return drawData(board, this.#dataIn(view));
    draw(board, view, drawContext);
    drawMarks(board, context.marks, {
      spotOf: (cell) => {
        const isAction = isRecord(cell) && "action" in cell;
        const tile = isAction ? this.#tilePlaying(cell.action, board, view, drawContext) : cell;
        const area = isRecord(tile) && board.areaOf("tile", Number(tile.row), Number(tile.column));
        return area ? [inPixels(area)] : null;
      },
      colourOf: seatColour,
      grounds: [TILE_COLOUR, canvas.theme.background],
    });
  }

  drawPublic(canvas: Canvas, _views: readonly View[], context: Context): void {
    const board = this.#drawFrame(canvas, context);
    const note = board.middle(42, 6).box("SECRETS");
    note.centre(1, "Only the players can see the board.");
    note.centre(2, ["You will see it when the game ends.", { fg: canvas.theme.muted }]);
  }

  legend(view: View, context: Context): Legend {
    const { caption = recentMoves(context).at(-1), notes = [] } =
      this.#game.legend?.(view, this.#drawContext(context, context.seat)) ?? {};
    const seats = turnLegend(context, seatColour)
      .map((legend, seat) => ({ ...legend, note: notes[seat] ?? legend.note }));
    return { seats, caption };
  }

  popupArea(canvas: Canvas): Canvas {
    return this.#layOut(canvas).panel;
  }

  hints(_view: View, context: Context): readonly Hint[] {
    const { input, hints } = this.#game;
    if (input === undefined) return [["↑↓", "choose"], ["Enter/1-9", "play"]];
    if (hints !== undefined) return hints;
    const keys = this.#keys;
    const moveKeys = (set: string): string =>
      moveKeysLabel(keys[`up${set}`], keys[`left${set}`], keys[`down${set}`], keys[`right${set}`]);
    if (!this.#hasTwoKeySets(context)) {
      return [[moveKeys(""), "move"], [keysLabel(keys.enter), "play"]];
    }
    return peopleAt(context).slice(0, 2)
      .map((seat, index) => [moveKeys(index === 0 ? "" : "2"), context.seats[seat].name]);
  }

  handle(input: Input, view: View, context: Context): Intent | null {
    if (context.isHidden || input.type === "paste") return null;
    if (this.#game.input === undefined) {
      const menu = this.#menuOf(view);
      const chosen = menu.handle(input);
      this.#selected[view.seat] = menu.selected;
      return chosen === null ? null : { seat: context.seat, action: view.actions[chosen] };
    }
    const { seat, key } = this.#keyAndSeat(input, context);
    const click = input.type === "click" ? input.target : null;
    const action = this.#game.input(
      { key, click },
      { ...view, seat },
      this.#drawContext(context, seat),
    );
    if (action === null || action === undefined) return null;
    // A key that is held must not pile up actions for later steps.
    if (this.#game.tickMs !== undefined) {
      return context.queued(seat).length < 2 ? { seat, action } : null;
    }
    const isRefused = context.toAct.includes(seat) && findJson(view.actions, action) === undefined;
    return isRefused ? { refusal: "That move is not allowed now." } : { seat, action };
  }

  summary(view: View, context: Context): string[] {
    const { summary, scores } = this.#game;
    const end = context.outcome?.end ?? "over";
    if (end === "fault") return [];
    if (end === "limit") return ["The step limit was reached."];
    const lines = summary?.(view, this.#drawContext(context, context.seat)) ?? [
      ...(end === "over" ? [] : [end.charAt(0).toUpperCase() + end.slice(1)]),
      ...(scores === undefined ? [] : [`SCORE ${context.scores.join(" : ")}`]),
    ];
    return lines.flatMap((line) => wrap(line, SUMMARY_WIDTH)).slice(0, 3);
  }

  #layOut(canvas: Canvas): ReturnType<typeof besidePanel> {
    const largest = this.#game.draw === undefined ? { width: 60, height: 26 } : LARGEST_BOARD;
    return besidePanel(canvas, PANEL_WIDTH, ({ width, height }) => ({
      width: Math.min(width, largest.width),
      height: Math.min(height, largest.height),
    }));
  }

  /** Draws the status and the panel, and returns the board's part. */
  #drawFrame(canvas: Canvas, context: Context): Canvas {
    const { status, board, panel } = this.#layOut(canvas);
    if (context.isBoardOnly) return board;
    const { tickMs, scores, draw } = this.#game;
    if (tickMs === undefined || context.outcome !== null) {
      status.centre(0, ...turnStatus(context, seatColour));
    }
    // The pop-up at the end takes the panel's place. A replay has no pop-up.
    if (context.outcome !== null && !context.isReplay) return board;
    const showsLetters = draw !== undefined && !hasPixels(canvas.look);
    drawPanel(panel, context, {
      title: this.#ui.title,
      colourOf: seatColour,
      asideOf: (seat) =>
        [showsLetters ? seatLetter(seat) : [], scores ? context.scores[seat] : []].flat().join(" "),
      text: [
        ...(draw === undefined ? recentMoves(context) : []),
        "",
        ...(this.#ui.help[0]?.startsWith("# ") ? [] : ["# RULES"]),
        ...this.#ui.help,
      ],
    });
    return board;
  }

  #menuOf({ actions, seat }: View): Menu {
    return new Menu(actions.map((action) => () => inlineText(action)), this.#selected[seat]);
  }

  /** The game's own part of a view. */
  #dataIn({ seat: _seat, step: _step, actions: _actions, ...own }: View): unknown {
    return this.#game.view === undefined ? own.state : own;
  }

  /** Whether two people play at once at this keyboard, each with a set of keys. */
  #hasTwoKeySets(context: Context): boolean {
    return this.#game.tickMs !== undefined && peopleAt(context).length > 1;
  }

  /** Names a bound key by its binding. Bindings whose names end in 2 are the second person's. */
  #keyAndSeat(input: Input, context: Context): { key: string; seat: Seat } {
    const bound = actionOf(input, this.#keys);
    const isSecond = bound?.endsWith("2") ?? false;
    const seat = this.#hasTwoKeySets(context) ? peopleAt(context)[Number(isSecond)] : context.seat;
    return { key: isSecond ? bound!.slice(0, -1) : bound ?? keyOf(input), seat };
  }

  /** The first tile on which a click would play `action`. A review draws its moves there. */
  #tilePlaying(action: unknown, board: Canvas, view: View, context: DrawContext): Cell | null {
    for (let row = 0; board.areaOf("tile", row, 0) !== null; row++) {
      for (let column = 0; board.areaOf("tile", row, column) !== null; column++) {
        const click = { key: "", click: ["tile", row, column] } as const;
        const given = this.#game.input?.(click, view, { ...context, canAct: true, memory: {} });
        if (isSameJson(given, action)) return { row, column };
      }
    }
    return null;
  }

  #drawContext(context: Context, seat: Seat): DrawContext {
    const { seats, toAct, outcome, settings, events, queued } = context;
    const isWaiting = this.#game.tickMs === undefined && queued(seat).length > 0;
    return {
      players: seats,
      seat,
      canAct: seats[seat].here && toAct.includes(seat) && !isWaiting,
      options: optionSetOf(this.#game.options).parse(settings),
      outcome,
      ageMs: events.findLast(({ stepsAgo }) => stepsAgo === 0)?.ageMs ?? Infinity,
      memory: this.#memories[seat] ??= {},
    };
  }
}

function recentMoves({ events, seats }: Context): string[] {
  const moves = events.filter((event) => event.type === "played").slice(-MOVES_SHOWN)
    .map((event) => {
      const { seat, action } = event as unknown as PlayedEvent;
      return shorten(`${seats[seat].name}: ${inlineText(action)}`, PANEL_WIDTH - 4);
    });
  return moves.length === 0 ? [] : ["", "# LAST MOVES", ...moves];
}
