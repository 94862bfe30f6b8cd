/** The pop-up of OPTIONS and PARTY, in which the left and right arrows change a row's value. */

import { tabulate } from "../../tui/text.ts";
import { type Backdrop, choose, type Question } from "../shell/dialogs.ts";
import type { Stage } from "../shell/stage.ts";

/** A row, and how far it is turned: -1 or 1 for an arrow, and 0 for Enter or a click. */
type Turn = { row: number; by: number };

interface DialMenu extends Pick<Question<Turn>, "title" | "minWidth" | "selected"> {
  rows: readonly (readonly [label: string, value: string])[];
  /** What the footer calls the two arrows. */
  arrows: readonly [left: string, right: string];
  /** The text above the rows. It is asked for at each frame. */
  lines(): Question<Turn>["lines"];
}

/** The columns that a menu adds round an item's label. */
const ITEM_MARGINS = 8;

/** Returns a value between the arrows that show that it can be turned. */
export function betweenArrows(value: string | number): string {
  return `◄ ${value} ►`;
}

/** Shows the menu until a row is turned or chosen. Returns null for Esc. */
export function chooseTurn(stage: Stage, backdrop: Backdrop, menu: DialMenu): Promise<Turn | null> {
  const { rows, arrows: [left, right], minWidth = 0 } = menu;
  const labels = tabulate(rows, "ll");
  return choose<Turn | null>(stage, backdrop, {
    ...menu,
    get lines() {
      return menu.lines();
    },
    items: labels.map((label, row) => [label.padEnd(minWidth - ITEM_MARGINS), { row, by: 0 }]),
    shortcuts: [
      { key: "left", label: left, answer: (turn) => ({ ...turn!, by: -1 }) },
      { key: "right", label: right, answer: (turn) => ({ ...turn!, by: 1 }) },
    ],
    escape: ["back", null],
  });
}
