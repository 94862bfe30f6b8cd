import { counted } from "../../../core/wording.ts";
import type { Canvas } from "../../../tui/canvas.ts";
import { type Hint, keysLabel, moveKeysLabel } from "../../../tui/footer.ts";
import { actionOf, clicked, type Input, keyOf, typedInLatin } from "../../../tui/input.ts";
import { ARROW_STEPS } from "../../cursor.ts";
import type { Intent, Legend, Screen, ScreenContext } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import { isArrangement, whyIllegal } from "../rules/actions.ts";
import type { BattleshipsTypes } from "../rules/mod.ts";
import { cellName } from "../rules/notation.ts";
import { seaWith } from "../rules/sea.ts";
import type { Action, BattleshipsView } from "../rules/types.ts";
import { Aim } from "./aim.ts";
import { arranged, arrangingHints, controlOf, drawArranging } from "./arranging.ts";
import { areaUnderCharts, drawBattle, roomForBattle } from "./battle.ts";
import { mayFire, statusLine, summaryOf } from "./captions.ts";
import { type Draft, firstDraft } from "./draft.ts";
import { panelsOf, publicPanelsOf } from "./panels.ts";

type Context = ScreenContext<BattleshipsTypes>;

export class BattleshipsScreen implements Screen<BattleshipsTypes> {
  readonly needs = roomForBattle;
  readonly popupArea = areaUnderCharts;
  readonly summary = summaryOf;
  readonly #appearance: Appearance;
  /** The aims and the drafts are kept by seat, since two people may share the window. */
  readonly #aims = [new Aim(), new Aim()];
  /** A draft is null until the player changes the layout that was dealt. */
  readonly #drafts: (Draft | null)[] = [null, null];

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  draw(canvas: Canvas, dealt: BattleshipsView, context: Context): void {
    const view = withQueuedLayout(dealt, context);
    const { seat, seats } = context;
    const aim = this.#aims[seat];
    if (isArranging(view, context)) {
      const draft = this.#drafts[seat] ?? firstDraft(view);
      drawArranging(canvas, view, draft, seats[seat].name, this.#appearance);
    } else drawBattle(canvas, panelsOf(view, context, aim.cell), context, this.#appearance);
    if (context.isBoardOnly) return;
    canvas.centre(canvas.height - 1, ...statusLine(view, context, aim, canvas.theme));
  }

  legend(view: BattleshipsView, context: Context): Legend {
    const fleets = panelsOf(view, context, this.#aims[context.seat].cell).map(({ fleet }) => fleet);
    const seats = (context.seat === 0 ? fleets : fleets.toReversed())
      .map(({ afloat }) => ({ note: `${counted(afloat.length, "ship")} afloat` }));
    const shot = (view.myTurn ? view.myVolley : view.enemyVolley).at(-1) ??
      (view.myTurn ? view.enemyVolley : view.myVolley).at(-1);
    const caption = shot && `Last shot: ${cellName(shot)}, ${shot.result}`;
    return { seats, caption, isStackable: true };
  }

  drawPublic(canvas: Canvas, views: readonly BattleshipsView[], context: Context): void {
    drawBattle(canvas, publicPanelsOf(views, context), context, this.#appearance);
    const status = statusLine(views[context.seat], context, new Aim(), canvas.theme);
    canvas.centre(canvas.height - 1, ...status);
  }

  hints(dealt: BattleshipsView, context: Context): Hint[] {
    const view = withQueuedLayout(dealt, context);
    if (isArranging(view, context)) return arrangingHints(this.#appearance);
    const { up, left, down, right, fire } = this.#appearance.keys;
    const aim: Hint = [`${moveKeysLabel(up, left, down, right)}/b3`, "aim"];
    return mayFire(view) ? [aim, [keysLabel(fire), "fire"]] : [aim];
  }

  handle(input: Input, dealt: BattleshipsView, context: Context): Intent<Action> | null {
    if (context.isHidden) return null;
    const view = withQueuedLayout(dealt, context);
    return isArranging(view, context)
      ? this.#handleArranging(input, view, context.seat)
      : this.#handleAiming(input, view, context.seat);
  }

  #handleArranging(input: Input, view: BattleshipsView, seat: number): Intent<Action> | null {
    const aim = this.#aims[seat];
    const draft = this.#drafts[seat] ?? firstDraft(view);
    const control = controlOf(input, this.#appearance);
    // Against the computer, whoever keeps the dealt layout may open fire by typing a cell.
    const mayType = view.layout === "open" && this.#drafts[seat] === null;
    if (aim.entry !== "" && (control === "fire" || keyOf(input) === " ")) {
      return this.#handleAiming(input, view, seat);
    }
    if (control === "fire") {
      const action = { ships: draft.ships };
      // Check the layout here, or the arcade would refuse it only as being out of turn.
      const refusal = view.myTurn ? null : whyIllegal(view, action);
      return refusal === null ? { seat, action } : { refusal };
    }
    const next = arranged(draft, input, view, this.#appearance);
    if (next === null) return mayType ? this.#handleAiming(input, view, seat) : null;
    if ("refusal" in next) return next;
    this.#drafts[seat] = next;
    aim.entry = "";
    return null;
  }

  #handleAiming(input: Input, view: BattleshipsView, seat: number): Intent<Action> | null {
    const aim = this.#aims[seat];
    if (clicked(input, "own")) {
      return { refusal: "That is your own sea. The enemy is on the right." };
    }
    const place = clicked(input, "target");
    if (place !== null) {
      aim.pointAt({ row: place[0], column: place[1] });
      return { seat, action: aim.cell };
    }
    const bound = actionOf(input, this.#appearance.keys) ?? "";
    const text = typedInLatin(input).toLowerCase();
    const step = ARROW_STEPS.get(bound);
    if (step !== undefined) aim.move(view, ...step);
    else if (bound === "fire") {
      const taken = aim.take(view);
      return "refusal" in taken ? taken : { seat, action: taken };
    } else if (keyOf(input) === "backspace") aim.retype(view, aim.entry.slice(0, -1));
    else if (text !== "") aim.retype(view, aim.entry + text);
    return null;
  }
}

function isArranging({ layout }: BattleshipsView, { seats, seat, outcome }: Context): boolean {
  return layout !== "fixed" && seats[seat].here && outcome === null;
}

/** Returns `view` with the layout that the seat has accepted before its turn, if there is one. */
function withQueuedLayout(view: BattleshipsView, { queued, seat }: Context): BattleshipsView {
  const layout = queued(seat).find(isArrangement);
  if (layout === undefined) return view;
  return { ...view, own: seaWith(view, layout.ships).marks, layout: "fixed" };
}
