import type { Canvas, Size } from "../../../tui/canvas.ts";
import { type Hint, moveKeysLabel } from "../../../tui/footer.ts";
import { actionOf, type Input } from "../../../tui/input.ts";
import type { Intent, Screen } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import { DIRECTIONS, headingOf, REVERSE } from "../rules/cells.ts";
import { type BattlesnakeTypes, moveOf } from "../rules/mod.ts";
import type { Action, BattlesnakeView } from "../rules/types.ts";
import { drawBoard } from "./board.ts";
import { layOut, leastRoom, POPUP_ROWS } from "./layout.ts";
import { drawPanel } from "./panel.ts";
import { type Context, peopleAt, rosterOf } from "./roster.ts";
import { sceneOf } from "./scene.ts";
import { summaryOf } from "./summary.ts";

const QUEUE_LENGTH = 3;
/** What the names of each player's keys end in. */
const KEY_SETS = ["", "2"];

export class BattlesnakeScreen implements Screen<BattlesnakeTypes> {
  readonly #appearance: Appearance;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  needs({ board }: BattlesnakeView): Size {
    return leastRoom(board);
  }

  draw(canvas: Canvas, view: BattlesnakeView, context: Context): void {
    const appearance = this.#appearance;
    const [layout, roster] = [layOut(canvas, view.board), rosterOf(view, context)];
    const scene = sceneOf(canvas, view, context, roster, appearance.colours);
    drawBoard(layout, scene, context, appearance);
    drawPanel(layout.panel, view, context, roster, appearance);
  }

  popupArea(canvas: Canvas, { board }: BattlesnakeView): Canvas {
    const { panel } = layOut(canvas, board);
    return panel.part(0, panel.height - POPUP_ROWS, panel.width, POPUP_ROWS);
  }

  hints(_view: BattlesnakeView, context: Context): Hint[] {
    const { keys } = this.#appearance;
    const labels = KEY_SETS.map((set) =>
      moveKeysLabel(...["up", "left", "down", "right"].map((way) => keys[way + set]))
    );
    const people = peopleAt(context);
    if (people.length < 2) return [[labels.join("/"), "steer"]];
    return labels.map((label, index) => [label, context.seats[people[index]].name]);
  }

  /** The rules carry out a move into the neck. A person means no such thing, so it is dropped. */
  handle(input: Input, view: BattlesnakeView, context: Context): Intent<Action> | null {
    const bound = actionOf(input, this.#appearance.keys);
    if (bound === "pause") return { command: "pause" };
    const people = peopleAt(context);
    for (const [index, set] of KEY_SETS.entries()) {
      const action = DIRECTIONS.find((way) => way + set === bound);
      const seat = people[index] ?? people[0];
      const snake = rosterOf(view, context)[seat]?.snake;
      if (action === undefined || !snake) continue;
      const queued = context.queued(seat);
      const last = moveOf(queued.at(-1) ?? (view.turn === 0 ? null : headingOf(snake.body)));
      const turns = action !== last && REVERSE[action] !== last;
      return turns && queued.length < QUEUE_LENGTH ? { seat, action } : null;
    }
    return null;
  }

  summary(view: BattlesnakeView, context: Context): string[] {
    return summaryOf(context, rosterOf(view, context));
  }

  details(view: BattlesnakeView, context: Context): string[] {
    return rosterOf(view, context).map(({ snake }) =>
      snake === null ? "out" : `head (${snake.head.x},${snake.head.y}), health ${snake.health}`
    );
  }
}
