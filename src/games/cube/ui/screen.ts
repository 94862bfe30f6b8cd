import type { Canvas } from "../../../tui/canvas.ts";
import { type Hint, moveKeysLabel } from "../../../tui/footer.ts";
import { clicked, type Input, keyOf } from "../../../tui/input.ts";
import { tabulate } from "../../../tui/text.ts";
import type { Appearance, Intent, Screen, ScreenContext } from "../../game.ts";
import { tileKey } from "./appearance.ts";
import { PLACES, SIDE, WALLS } from "../rules/tiles.ts";
import { clockText, drawScene, keyCap } from "./scene.ts";
import type { CubeView, Press, Wall } from "../rules/types.ts";

/** How long, in game time, the display tells of points and of a miss. */
const NEWS_MS = 900;
/** More than fingers press within one step; it keeps a paste from playing on for seconds. */
const QUEUE_LENGTH = 8;

export class CubeScreen implements Screen<CubeView, Press | null> {
  readonly #appearance: Appearance;
  #chosen: Wall = "left";
  #seen: CubeView | null = null;
  #gain = { points: 0, untilMs: 0 };
  #hurtUntilMs = 0;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  draw(canvas: Canvas, view: CubeView, table: ScreenContext<Press | null>): void {
    this.#noteNews(view);
    drawScene(canvas, {
      view,
      appearance: this.#appearance,
      chosen: table.seats[0].here ? this.#chosen : null,
      gained: view.elapsedMs < this.#gain.untilMs ? this.#gain.points : 0,
      hurt: view.elapsedMs < this.#hurtUntilMs,
    });
  }

  hints(): Hint[] {
    return [[wallKeys(this.#appearance), "wall"], [tileKeys(this.#appearance), "toggle"]];
  }

  handle(input: Input, _view: CubeView, table: ScreenContext<Press | null>): Intent<Press> | null {
    const { keys } = this.#appearance;
    const key = keyOf(input);
    if (key === keys.restart) return { command: "restart" };
    const [tile] = clicked(input, "tile") ?? [];
    const action = tile !== undefined
      ? PLACES[tile]
      : PLACES.find((place) =>
        place.wall === this.#chosen && tileKey(this.#appearance, place) === key
      );
    this.#chosen = action?.wall ?? WALLS.find((wall) => keys[wall] === key) ?? this.#chosen;
    return action && table.queued(0).length < QUEUE_LENGTH ? { seat: 0, action } : null;
  }

  summary({ score, elapsedMs, matches, wrongPresses, meanReactionMs }: CubeView): string[] {
    const reaction = meanReactionMs === null ? "-" : `${(meanReactionMs / 1000).toFixed(2)} s`;
    return tabulate([
      ["SCORE", `${score}`],
      ["Time", clockText(elapsedMs)],
      ["Matches", `${matches}`],
      ["Wrong presses", `${wrongPresses}`],
      ["Mean reaction", reaction],
    ], "lr");
  }

  #noteNews(view: CubeView): void {
    const { score, hitPoints } = this.#seen ?? view;
    const untilMs = view.elapsedMs + NEWS_MS;
    if (view.score > score) this.#gain = { points: view.score - score, untilMs };
    if (view.hitPoints < hitPoints) this.#hurtUntilMs = untilMs;
    this.#seen = view;
  }
}

function wallKeys({ keys }: Appearance): string {
  return moveKeysLabel(keys.top, keys.left, keys.bottom, keys.right);
}

/** The sixteen keys, a word to a row. */
export function tileKeys(appearance: Appearance): string {
  return PLACES.slice(0, SIDE * SIDE)
    .map((place) => (place.column === 0 ? " " : "") + keyCap(tileKey(appearance, place)))
    .join("").slice(1);
}
