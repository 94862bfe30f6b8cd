/** What a brawl adds to the screen: the warning of the walls, the dash, and its keys. */

import type { Canvas } from "../../../tui/canvas.ts";
import { progress } from "../../../tui/effects.ts";
import { type Hint, keyLabel } from "../../../tui/footer.ts";
import { actionOf, type Bindings, type Input, keyOf } from "../../../tui/input.ts";
import type { Intent } from "../../screen.ts";
import { peopleAt } from "../../seat_looks.ts";
import { addRing } from "../../snake_board/effects.ts";
import type { Scene } from "../../snake_board/scene.ts";
import { isOnBoard } from "../rules/board.ts";
import { canDash, closingCells } from "../rules/twists/brawl.ts";
import type { Move } from "../rules/types.ts";
import type { Context, Picture } from "./picture.ts";

/** Each person's key for the dash, unless the user has bound that key to something else. */
const DASH_KEYS = ["enter", " "];
/** The closing ring flashes for its last steps. */
const FLASHING_STEPS = 6;
const DASH_MS = 300;

export function addBrawl(scene: Scene, canvas: Canvas, picture: Picture): void {
  const { view, context: { events, outcome }, appearance: { colours } } = picture;
  const stepsLeft = view.brawl!.closesAt - view.step;
  const isLit = stepsLeft <= FLASHING_STEPS && (!canvas.look.motion || stepsLeft % 4 < 2);
  const cells = outcome === null ? closingCells(view) : [];
  scene.skin = { ...scene.skin, hazard: colours.closing };
  scene.hazards = cells.map((cell) => ({ cell, glow: isLit ? 0.4 : 0 }));
  for (const { seat, cell, ageMs } of events.filter((event) => event.type === "dashed")) {
    addRing(scene, cell, scene.skin.head(seat), 3, progress(canvas, ageMs, DASH_MS));
  }
}

/** Returns the dash that a key asks for, if its snake can pay for one and has none waiting. */
export function dashFor(input: Input, keys: Bindings, context: Context): Intent<Move> | null {
  const set = DASH_KEYS.indexOf(keyOf(input));
  if (set < 0 || actionOf(input, keys) !== undefined) return null;
  const people = peopleAt(context);
  const seat = people[set] ?? people[0];
  const snake = context.state.board.snakes[seat];
  const isReady = snake && isOnBoard(snake) && canDash(snake);
  return isReady && !context.queued(seat).includes("dash") ? { seat, action: "dash" } : null;
}

export function dashHint(context: Context): Hint {
  const [first, second] = DASH_KEYS.map(keyLabel);
  return [peopleAt(context).length > 1 ? `${first}/${second}` : first, "dash"];
}
