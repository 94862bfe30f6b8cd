/** Turns a game and its recent events into a roster and a scene. */

import type { Seat } from "../../../engine/outcome.ts";
import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { progress } from "../../../tui/effects.ts";
import type { ScreenContext } from "../../screen.ts";
import { addRing, addSnakes } from "../../snake_board/effects.ts";
import type { Geometry } from "../../snake_board/geometry.ts";
import { type Contender, isCrash, type Pose, rosterOf } from "../../snake_board/roster.ts";
import { emptyScene, type Scene, type Skin } from "../../snake_board/scene.ts";
import type { Appearance } from "../../ui.ts";
import { moveOf } from "../rules/actions.ts";
import { headingOf, isAmong, isInside, isSame } from "../rules/cells.ts";
import type { BattlesnakeTypes } from "../rules/mod.ts";
import { wraps } from "../rules/rulesets.ts";
import type { BattlesnakeView, Board, Cell, Direction } from "../rules/types.ts";
import { colourOf, letterOf } from "./appearance.ts";
import { towardMiddle } from "./first_move.ts";

export type Context = ScreenContext<BattlesnakeTypes>;

const MEAL_MS = 400;
const SHRINK_MS = 900;
/** A stack of hazards glows by its height. With the usual damage, one this high kills any snake. */
const BRIGHTEST_STACK = 7;
const STACK_GLOW = 0.8;

const CAUSES = {
  "wall-collision": "wall",
  "snake-self-collision": "self",
  "snake-collision": "body",
  "head-collision": "head",
  "hazard": "hazard",
  "out-of-health": "hunger",
  "fault": "fault",
  "unknown": "unknown",
} as const;

export function contendersOf(context: Context): Contender[] {
  const { position, position: { snakes, turn } } = context.state;
  const events = context.events.filter((event) => event.type === "died");
  return rosterOf(context, (seat) => {
    const [{ body, death }, letter] = [snakes[seat], letterOf(seat)];
    if (death === null) {
      // A snake on one cell has no heading yet, so it faces the way that it will go.
      const heading = turn > 0 || !isSame(body[0], body[1] ?? body[0])
        ? headingOf(body)
        : moveOf(context.queued(seat)[0] ?? null) ?? towardMiddle(position, body[0]);
      return { letter, snake: poseOf(body, heading), death };
    }
    const died = events.find((event) => event.seat === seat) ??
      { body, stepsAgo: turn - death.turn, ageMs: Infinity };
    const cause = CAUSES[death.cause];
    // A head that has crashed is shown just before the crash, where it hides nothing.
    const shown = died.body.slice(Number(isCrash(cause) && died.body.length > 1));
    const pose = poseOf(shown, headingOf(died.body));
    return { letter, snake: null, death: { ...died, ...pose, cause, by: death.by } };
  });
}

function poseOf(body: readonly Cell[], heading: Direction): Pose {
  return {
    body: body.filter((cell, back) => back === 0 || !isSame(cell, body[back - 1])),
    heading,
  };
}

export function sceneOf(
  canvas: Canvas,
  { board, game }: BattlesnakeView,
  { events, outcome }: Context,
  roster: readonly Contender[],
  geometry: Geometry,
  appearance: Appearance,
): Scene {
  const { food } = appearance.colours;
  const terrain = { ...geometry.board, wraps: wraps(game.ruleset.name), walls: [], rows: null };
  const scene = emptyScene(terrain, geometry, skinOf(appearance, canvas.theme.text));
  scene.showsLetters = true;
  scene.food = board.food.map(({ x, y }) => ({ x, y, colour: food }));
  scene.hazards = stacksOf(board).map(({ cell, height }) => {
    return { cell, glow: Math.min(1, (height - 1) / BRIGHTEST_STACK) * STACK_GLOW };
  });
  addSnakes(scene, canvas, roster, outcome !== null);
  for (const event of events) {
    if (event.type === "shrank") {
      const glow = 1 - progress(canvas, event.ageMs, SHRINK_MS);
      for (const hazard of scene.hazards) if (isAmong(hazard.cell, event.cells)) hazard.glow = glow;
    } else if (event.type === "ate") {
      const time = progress(canvas, event.ageMs, MEAL_MS);
      addRing(scene, event.cell, food, 0.6, time);
      if (time < 1) swallow(scene, event.seat, time, canvas.theme.text);
    }
  }
  return scene;
}

/** The board's hazards by cell. Some official maps keep notes off the board, which are left out. */
function stacksOf(board: Board): { cell: Cell; height: number }[] {
  const stacks = new Map<number, { cell: Cell; height: number }>();
  for (const cell of board.hazards.filter((cell) => isInside(board, cell))) {
    const index = cell.y * board.width + cell.x;
    stacks.set(index, { cell, height: (stacks.get(index)?.height ?? 0) + 1 });
  }
  return [...stacks.values()];
}

/**
 * Makes a snake's skin. A body darkens toward its tail, so that the eye can follow it through its
 * own coils.
 */
function skinOf({ colours, glyphs }: Appearance, light: Colour): Skin {
  const { floor, wall, tile, hazard } = colours;
  const body = (seat: Seat): Colour => colourOf(colours, seat);
  return {
    floor,
    wall,
    tile,
    hazard,
    leaf: body(0),
    body,
    head: (seat) => blend(body(seat), light, 0.45),
    shade: (seat, _cell, _way, age, length) =>
      blend(body(seat), floor, 0.45 * (age - 1) / Math.max(8, length)),
    glyphOf: (piece) => glyphs[piece],
  };
}

/** A light runs down the body of a snake that has eaten, as `time` goes from 0 to 1. */
function swallow({ figures }: Scene, seat: Seat, time: number, light: Colour): void {
  figures.find((figure) => figure.seat === seat)?.segments.forEach((segment, back, { length }) => {
    const nearness = 1 - Math.abs(back - time * length) / 2;
    if (nearness > 0) segment.colour = blend(segment.colour, light, 0.8 * nearness);
  });
}
