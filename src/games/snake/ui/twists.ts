/** Puts the twists into a scene: their fruit, portals and exit, the rival, and their effects. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { progress } from "../../../tui/effects.ts";
import { addRing } from "../../snake_board/effects.ts";
import { figureOf, type Prop, type Scene } from "../../snake_board/scene.ts";
import { isOnBoard } from "../rules/board.ts";
import type { Cell, SnakeEvent } from "../rules/types.ts";
import { numbered } from "./appearance.ts";
import type { Picture } from "./picture.ts";
import { RIVAL_SEAT } from "./skin.ts";

/** A golden apple blinks for its last steps. */
const BLINKING_STEPS = 8;
/** An open exit sends out a ring every so many steps, so that it is found on a large board. */
const BEACON_STEPS = 6;
const RING_MS = 450;

export function addTwists(scene: Scene, canvas: Canvas, picture: Picture): void {
  const { view, context, appearance: { colours, glyphs } } = picture;
  const { portals = [], golden, poison = [], exit, step } = view;
  const add = (cell: Cell, shape: Prop["shape"], name: string, colour = colours[name]): void => {
    scene.props.push({
      cell,
      shape,
      colour,
      glyphOf: (half) => glyphs[name + half] ?? glyphs[name],
    });
  };
  portals.forEach((ends, pair) =>
    ends.forEach((end) => add(end, "ring", numbered("portal", pair)))
  );
  for (const cell of poison) add(cell, "cross", "poison");
  if (golden) {
    const isDim = canvas.look.motion && golden.until - step <= BLINKING_STEPS && step % 2 === 0;
    add(golden.cell, "fruit", "golden", blend(colours.golden, scene.skin.floor, isDim ? 0.6 : 0));
  }
  if (exit?.isOpen) {
    scene.food = [];
    add(exit.cell, "door", "exit");
    const isCalling = canvas.look.motion && context.outcome === null;
    if (isCalling) addRing(scene, exit.cell, colours.exit, 3, step % BEACON_STEPS / BEACON_STEPS);
  } else if (exit) add(exit.cell, "bars", "gate");
  const { snakes, seats } = context.state.board;
  if (snakes.length > seats && isOnBoard(snakes[seats])) {
    const letter = glyphs.rivalAbove;
    scene.figures.unshift(figureOf(scene, { seat: RIVAL_SEAT, letter }, view.rivals.at(-1)!));
  }
  const rings: Partial<Record<SnakeEvent["type"], [Colour, reach: number]>> = {
    golden: [colours.golden, 5],
    poisoned: [colours.poison, 3],
    opened: [colours.exit, 14],
    cleared: [colours.exit, 9],
    grown: [scene.skin.wall, 1],
    stolen: [colours.rival, 2],
    cornered: [colours.rival, 4],
  };
  for (const { type, cell, ageMs } of context.events) {
    const ring = rings[type];
    if (ring) addRing(scene, cell, ...ring, progress(canvas, ageMs, RING_MS));
  }
}
