/** How the tiles answer events. No effect takes the label from a tile whose pair differs. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { progress } from "../../../tui/effects.ts";
import type { Recent } from "../../screen.ts";
import { BONUS } from "../rules/phases.ts";
import { indexOf, opposite, PLACES, SIDE, tileAt } from "../rules/tiles.ts";
import type { CubeEvent, Press } from "../rules/types.ts";
import { type Paint, ringOf } from "./picture.ts";
import { isPointedOut, recordEvent, type Scene } from "./scene.ts";

const DURATION_MS = { toggled: 200, slipped: 300, matched: 500, missed: 700, record: 800 };

/** `paints`, by tile, as the scene's events colour them for now. */
export function withEffects(canvas: Canvas, scene: Scene, paints: readonly Paint[]): Paint[] {
  const shown = paints.map((paint) => ({ ...paint }));
  const tiles = new TileEffects(canvas, scene, shown);
  const record = recordEvent(scene);
  if (record !== undefined) {
    tiles.wave(PLACES, canvas.theme.warning, progress(canvas, record.ageMs, DURATION_MS.record));
  }
  for (const event of scene.events) tiles.answer(event);
  return shown;
}

class TileEffects {
  readonly #canvas: Canvas;
  readonly #scene: Scene;
  readonly #paints: Paint[];

  constructor(canvas: Canvas, scene: Scene, paints: Paint[]) {
    this.#canvas = canvas;
    this.#scene = scene;
    this.#paints = paints;
  }

  answer(event: Recent<CubeEvent>): void {
    const { text, accent, danger } = this.#canvas.theme;
    const time = progress(this.#canvas, event.ageMs, DURATION_MS[event.type]);
    const pair = [event.tile, opposite(event.tile)];
    // The miss that ended the game stays marked.
    const isLast = event.type === "missed" && event.stepsAgo === 0 &&
      this.#scene.view.hitPoints === 0;
    if (time === 1 && !isLast) return;
    if (event.type === "matched") {
      if (event.points > BONUS) {
        const walls = PLACES.filter((place) => pair.some(({ wall }) => wall === place.wall));
        this.wave(walls, accent, time);
      }
      const label = event.points > 0 ? `+${event.points}` : "OK";
      for (const place of pair) this.#stamp(place, label, accent, 1 - time ** 3 / 2);
    } else if (event.type === "missed") {
      for (const place of this.#quiet(PLACES)) this.#tint(place, danger, (1 - time) ** 2 / 2);
      for (const place of pair) this.#stamp(place, "MISS", danger, 1);
    } else if (event.type === "slipped") {
      for (const place of pair) this.#tint(place, danger, 1 - time);
    } else this.#tint(event.tile, text, 1 - time);
  }

  /** A band of light that runs over `places` from the back of the cube to its front. */
  wave(places: readonly Press[], colour: Colour, time: number): void {
    if (time === 1) return;
    const crest = SIDE - 0.5 - (SIDE + 0.5) * time;
    for (const place of this.#quiet(places)) {
      const share = Math.max(0, 0.8 - Math.abs(ringOf(place) - crest) / 2);
      this.#tint(place, colour, share);
      if (share > 0.5) this.#paints[indexOf(place)].texture = "*";
    }
  }

  #tint(place: Press, colour: Colour, share: number): void {
    const paint = this.#paints[indexOf(place)];
    paint.colour = blend(paint.colour, colour, share);
  }

  #stamp(place: Press, label: string, colour: Colour, share: number): void {
    if (tileAt(this.#scene.view, place).msLeft !== null) return;
    this.#tint(place, colour, share);
    const ink = this.#canvas.theme.background;
    Object.assign(this.#paints[indexOf(place)], { label, ink, texture: "reverse" });
  }

  /** A tile with a hidden answer counts as quiet, or an effect that skipped it would reveal it. */
  #quiet(places: readonly Press[]): Press[] {
    return places.filter((place) =>
      !tileAt(this.#scene.view, place).locked && !isPointedOut(this.#scene, place)
    );
  }
}
