import { clockText, counted } from "../../../core/wording.ts";
import type { Canvas } from "../../../tui/canvas.ts";
import { type Hint, moveKeysLabel } from "../../../tui/footer.ts";
import { actionOf, clicked, type Input } from "../../../tui/input.ts";
import type { Intent, Legend, Screen, ScreenContext } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import type { CubeTypes } from "../rules/mod.ts";
import { options } from "../rules/options.ts";
import { STEP_MS } from "../rules/speed.ts";
import { isSideWall, PLACES, SIDE, WALLS } from "../rules/tiles.ts";
import type { CubeView, Press, Wall } from "../rules/types.ts";
import { tileAction, tileKeys } from "./appearance.ts";
import { drawScene } from "./draw_scene.ts";
import { geometryFor } from "./geometry.ts";
import { speedOf } from "./pace.ts";

/** How long, in game time, an event is shown. */
const NOTICE_MS = 900;
/** The most presses that are queued, so that a burst of keys does not play on for seconds. */
const QUEUE_LENGTH = 8;

export class CubeScreen implements Screen<CubeTypes> {
  readonly #appearance: Appearance;
  #chosen: Wall = "left";

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  draw(canvas: Canvas, view: CubeView, context: ScreenContext<CubeTypes>): void {
    const stepMs = STEP_MS[context.seats[0].kind];
    drawScene(canvas, {
      view,
      appearance: this.#appearance,
      hints: options.parse(context.settings).hints,
      chosen: context.seats[0].here ? this.#chosen : null,
      best: context.best,
      marks: context.marks,
      showsKeys: context.seats[0].here && context.outcome === null,
      events: context.events.filter(({ stepsAgo }) => stepsAgo * stepMs < NOTICE_MS),
    }, !context.isBoardOnly);
  }

  legend(view: CubeView): Legend {
    const note = `${counted(view.hitPoints, "hit point")} · ${clockText(view.elapsedMs / 1000)}`;
    return { seats: [{ note }], caption: `Speed ×${speedOf(view).toFixed(1)}` };
  }

  /** Puts the countdown on the display, and the final pop-up clear of the missed pair. */
  popupArea(canvas: Canvas, view: CubeView, { events }: ScreenContext<CubeTypes>): Canvas {
    const { width, height, back } = geometryFor(canvas);
    const cube = canvas.middle(width, height);
    const missed = events.findLast(({ type }) => type === "missed")?.tile;
    if (view.hitPoints > 0 || missed === undefined) return cube;
    if (!isSideWall(missed.wall)) return cube.part(0, back.y, width, back.height);
    return cube.part(0, missed.row < SIDE / 2 ? height - back.y : 0, width, back.y);
  }

  hints(): Hint[] {
    return [[wallKeys(this.#appearance), "wall"], [tileKeys(this.#appearance), "toggle"]];
  }

  handle(input: Input, _view: CubeView, context: ScreenContext<CubeTypes>): Intent<Press> | null {
    const bound = actionOf(input, this.#appearance.keys);
    if (bound === "restart") return { command: "restart" };
    const [tile] = clicked(input, "tile") ?? [];
    const action = tile !== undefined
      ? PLACES[tile]
      : PLACES.find((place) => place.wall === this.#chosen && tileAction(place) === bound);
    this.#chosen = action?.wall ?? WALLS.find((wall) => wall === bound) ?? this.#chosen;
    return action && context.queued(0).length < QUEUE_LENGTH ? { seat: 0, action } : null;
  }

  summary({ score, elapsedMs, matches, wrongPresses, meanReactionMs }: CubeView): string[] {
    const reaction = meanReactionMs === null ? "-" : `${(meanReactionMs / 1000).toFixed(2)} s`;
    return [
      `SCORE ${score}   Time ${clockText(elapsedMs / 1000)}`,
      `Matches ${matches}   Wrong presses ${wrongPresses}`,
      `Mean reaction ${reaction}`,
    ];
  }
}

function wallKeys({ keys }: Appearance): string {
  return moveKeysLabel(keys.top, keys.left, keys.bottom, keys.right);
}
