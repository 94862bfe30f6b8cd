import type { Canvas } from "../../../tui/canvas.ts";
import type { Hint } from "../../../tui/footer.ts";
import type { Input } from "../../../tui/input.ts";
import type { Intent, Legend, Screen, ScreenContext } from "../../screen.ts";
import { peopleAt } from "../../seat_looks.ts";
import type { Appearance } from "../../ui.ts";
import type { BattlefieldTypes } from "../rules/mod.ts";
import { isDecided } from "../rules/standing.ts";
import type { Action, BattlefieldView } from "../rules/types.ts";
import { settle, weaponsFor } from "./cursor.ts";
import { drawFieldOnly, drawPicture, legendOf, popupArea } from "./draw_picture.ts";
import { withoutArmy } from "./picture.ts";
import { endLines } from "./reports.ts";
import { SeatInput } from "./seat_input.ts";

type Context = ScreenContext<BattlefieldTypes>;

const WORDS_HINT: Hint = ["PAUSE STAT HELP QUIT", "any time"];

export class BattlefieldScreen implements Screen<BattlefieldTypes> {
  readonly popupArea = popupArea;
  readonly #appearance: Appearance;
  /** Input is kept by seat, since two people may share the window. */
  readonly #inputs = [new SeatInput(), new SeatInput()];

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  draw(canvas: Canvas, view: BattlefieldView, context: Context): void {
    const input = this.#inputs[view.seat];
    const [line, draft, card] = [input.line, input.draft(view), input.card(view, context)];
    const draw = context.isBoardOnly ? drawFieldOnly : drawPicture;
    draw(canvas, { view, context, line, draft, card, appearance: this.#appearance });
  }

  legend(view: BattlefieldView, context: Context): Legend {
    const appearance = this.#appearance;
    return legendOf({ view, context, line: "", draft: {}, card: null, appearance });
  }

  drawPublic(canvas: Canvas, views: readonly BattlefieldView[], whole: Context): void {
    const { view, context } = withoutArmy(views[whole.seat], whole);
    const card = this.#inputs[view.seat].card(view, context);
    drawPicture(canvas, { view, context, line: "", draft: {}, card, appearance: this.#appearance });
  }

  waits(view: BattlefieldView, context: Context): boolean {
    return this.#inputs[view.seat].card(view, context) !== null;
  }

  hints(view: BattlefieldView, context: Context): Hint[] {
    const input = this.#inputs[view.seat];
    const card = input.card(view, context);
    if (card?.choices.includes("end war")) return [["←→", "choose"], ["Enter", "select"]];
    if (card !== null) return [["Enter", "go on"], WORDS_HINT];
    if (input.line !== "") return [["Enter", "fire"], ["P/S/B", "swap"], ["Backspace", "erase"]];
    const cursor = settle(input.cursor, view);
    const end: Hint[] = isDecided(view) ? [["type END", "to stop"]] : [];
    if (cursor.stage === "hidden") return [WORDS_HINT, ["↑↓←→", "soldier"], ...end];
    const swap: Hint[] = weaponsFor(cursor, view).length > 1 ? [["Space", "weapon"]] : [];
    return cursor.stage === "shooter"
      ? [["↑↓←→", "soldier"], ["Enter", "aim"], ...swap, ...end]
      : [["↑↓←→", "target"], ["Enter", "fire"], ...swap, ["Backspace", "back"]];
  }

  handle(input: Input, view: BattlefieldView, context: Context): Intent<Action> | null {
    return this.#inputs[view.seat].handle(input, view, context);
  }

  summary(view: BattlefieldView, { seats, outcome }: Context): string[] {
    if (view.toMove !== null || outcome === null) return [];
    const here = peopleAt({ seats });
    return endLines(view, outcome, here.length === 1 ? here[0] : null);
  }
}
