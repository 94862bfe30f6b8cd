/** The screen on which a person arranges their fleet: the sea, and beside it the controls. */

import type { Canvas } from "../../../tui/canvas.ts";
import { type Hint, keysLabel, moveKeysLabel } from "../../../tui/footer.ts";
import { actionOf, clicked, type Input, keyOf } from "../../../tui/input.ts";
import { wrap } from "../../../tui/text.ts";
import { ARROW_STEPS } from "../../cursor.ts";
import { filledGrid } from "../../grid.ts";
import type { Appearance } from "../../ui.ts";
import { clashesOf, optionsOf, whyNoLayout } from "../rules/fleet.ts";
import type { BattleshipsView } from "../rules/types.ts";
import { chartSize, drawChart, largestScale } from "./chart.ts";
import { clickedAt, type Draft, moved, shuffled, turned, withNextSelected } from "./draft.ts";
import type { ShipState, Waters } from "./tiles.ts";

const PANEL = { width: 30, height: 17 };
const GAP = 4;
/** The buttons, by the name of the action whose key does the same. */
const BUTTONS = { next: "NEXT SHIP", turn: "TURN", rearrange: "ANOTHER LAYOUT", fire: "READY" };
type Button = keyof typeof BUTTONS;

/** Returns the name of the action whose key or button `input` is. */
export function controlOf(input: Input, { keys }: Appearance): string | undefined {
  return Object.keys(BUTTONS).find((name) => clicked(input, name)) ?? actionOf(input, keys);
}

/** Returns the draft after `input`, or a refusal, or null if the input means nothing here. */
export function arranged(
  draft: Draft,
  input: Input,
  view: BattleshipsView,
  appearance: Appearance,
): Draft | { refusal: string } | null {
  const place = clicked(input, "own");
  if (place !== null) {
    return clickedAt(draft, view, { row: place[0], column: place[1] }) ??
      { refusal: "Click a ship to pick it up, then click where it should go." };
  }
  const control = controlOf(input, appearance) ?? "";
  const step = ARROW_STEPS.get(control);
  if (step !== undefined) return moved(draft, view, ...step);
  if (control === "turn") {
    return turned(draft, view) ?? { refusal: "This ship is too long to lie the other way." };
  }
  if (control === "rearrange") return shuffled(draft, view);
  if (control === "next") return withNextSelected(draft, 1);
  return keyOf(input) === "backtab" ? withNextSelected(draft, -1) : null;
}

export function arrangingHints({ keys }: Appearance): Hint[] {
  const move = moveKeysLabel(keys.up, keys.left, keys.down, keys.right);
  return [[move, "move"], [keysLabel(keys.fire), "ready"]];
}

export function drawArranging(
  canvas: Canvas,
  view: BattleshipsView,
  draft: Draft,
  name: string,
  appearance: Appearance,
): void {
  const room = canvas.part(0, 0, canvas.width, canvas.height - 1);
  const scale = largestScale(
    view,
    ({ width, height }) => width + GAP + PANEL.width <= room.width && height <= room.height,
  );
  const { width, height } = chartSize(view, scale);
  const area = room.middle(width + GAP + PANEL.width, room.height);
  const chart = {
    waters: watersOf(view, draft),
    name: "own",
    title: `YOU: ${name}`,
    active: true,
    lettered: true,
    aim: draft.grip === null ? null : draft.ships[draft.selected][draft.grip],
    lastShot: null,
    events: [],
  };
  drawChart(area.part(0, 0, width, area.height).middle(width, height), chart, scale, appearance);
  const panel = area.part(width + GAP, 0, PANEL.width, area.height).middle(
    PANEL.width,
    PANEL.height,
  );
  drawPanel(panel, draft, whyNoLayout(optionsOf(view), draft.ships), appearance);
}

function watersOf({ rows, columns }: BattleshipsView, { ships, selected, grip }: Draft): Waters {
  const { shared, touching } = clashesOf({ rows, columns }, ships);
  const state: ShipState = grip === null ? "selected" : "lifted";
  const others = ships.toSpliced(selected, 1).map((cells) => ({ cells, state: "afloat" as const }));
  const cells = filledGrid<"water" | "clash">({ rows, columns }, "water");
  for (const { row, column } of shared.length > 0 ? shared : touching) cells[row][column] = "clash";
  return { rows, columns, cells, ships: [...others, { cells: ships[selected], state }] };
}

function drawPanel(
  panel: Canvas,
  draft: Draft,
  problem: string | null,
  { keys }: Appearance,
): void {
  const { info, muted, accent, danger, panel: face } = panel.theme;
  panel.text(0, 0, "ARRANGE YOUR FLEET", { fg: info, bold: true });
  const ship = `ship ${draft.selected + 1} of ${draft.ships.length}`;
  const advice = draft.grip === null
    ? `Move ${ship} by keys, or click a ship to pick it up.`
    : "Click where this ship should go.";
  wrap(advice, panel.width).forEach((line, y) => panel.text(0, 2 + y, line, { fg: muted }));
  (Object.keys(BUTTONS) as Button[]).forEach((name, index) => {
    const button = panel.part(0, 6 + 2 * index, panel.width, 1);
    const fg = name === "fire" && problem !== null ? muted : accent;
    button.fill(" ", { bg: face });
    button.text(1, 0, `[ ${BUTTONS[name]} ]`, { fg, bold: true });
    button.right(0, [`${keysLabel(keys[name])} `, { fg: muted }]);
    button.hotspot(name);
  });
  if (problem === null) return;
  wrap(problem, panel.width).forEach((line, y) =>
    panel.text(0, 14 + y, line, { fg: danger, bold: true })
  );
}
