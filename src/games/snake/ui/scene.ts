/** Turns a view and its recent events into a scene, with the effects that are under way. */

import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { progress } from "../../../tui/effects.ts";
import { addRing, addSnakes } from "../../snake_board/effects.ts";
import type { Geometry } from "../../snake_board/geometry.ts";
import { emptyScene, type Figure, type Scene } from "../../snake_board/scene.ts";
import { isParty } from "../rules/board.ts";
import { options } from "../rules/options.ts";
import { addBrawl } from "./brawl.ts";
import { addTwists } from "./twists.ts";
import type { Picture } from "./picture.ts";
import { recordMeal } from "./scoreboard.ts";
import { skinOf } from "./skin.ts";

const PULSE_MS = 200;
const HALO_REACH = 8;
const RECORD_MS = 600;
const TRIUMPH_MS = 3000;
/** How many waves of light run down a snake that has filled the board. */
const TRIUMPH_WAVES = 3;
/** A wave fades in this many shades. A smooth fade would repaint the whole board in every frame. */
const TRIUMPH_SHADES = 4;

export function sceneOf(canvas: Canvas, picture: Picture, geometry: Geometry): Scene {
  const { view, context, roster, appearance } = picture;
  const { state: { board }, events, outcome, ghost } = context;
  const [apple, gold] = [appearance.colours.apple, canvas.theme.warning];
  const skin = skinOf(appearance, canvas.look.depth, geometry, view.step);
  const region = board.twists && options.parse(context.settings).stage?.region;
  const ground = region && { floor: region.floor, wall: region.wall };
  const scene = emptyScene(board.grid, geometry, { ...skin, ...ground });
  scene.showsLetters = isParty(board);
  scene.food = view.apples.map(({ x, y }) => ({ x, y, colour: apple }));
  scene.ghost = ghost?.me.body ?? [];
  addSnakes(scene, canvas, roster, outcome !== null);
  if (board.twists !== null) addTwists(scene, canvas, picture);
  if (view.brawl) addBrawl(scene, canvas, picture);
  // A halo points out each person's head before the first step.
  for (const { snake, here, seat } of view.step === 0 && geometry.isPixels ? roster : []) {
    if (here && snake !== null) {
      addRing(scene, snake.head, skin.head(seat), HALO_REACH / geometry.scale, 0.3);
    }
  }
  const record = recordMeal(context);
  for (const meal of events.filter((event) => event.type === "ate")) {
    if (meal === record) {
      addRing(scene, meal.cell, gold, 9, progress(canvas, meal.ageMs, RECORD_MS));
    } else addRing(scene, meal.cell, apple, 2.4, progress(canvas, meal.ageMs, PULSE_MS));
  }
  if (outcome?.end === "full") {
    const time = progress(canvas, events.at(-1)?.ageMs ?? Infinity, TRIUMPH_MS);
    for (const figure of scene.figures) gild(figure, time, gold);
  }
  return scene;
}

/** Waves of light run from head to tail, and leave the snake tinted with `gold`. */
function gild({ segments }: Figure, time: number, gold: Colour): void {
  segments.forEach((segment, back) => {
    const passed = time * (TRIUMPH_WAVES + 3) - 3 * back / segments.length;
    if (back === 0 || passed <= 0) return;
    const light = passed < TRIUMPH_WAVES ? 1 - passed % 1 : 0;
    const shade = Math.ceil(light * TRIUMPH_SHADES) / TRIUMPH_SHADES;
    segment.colour = blend(segment.colour, gold, 0.4 + 0.6 * shade ** 2);
    segment.glints = light > 0.7;
  });
}
