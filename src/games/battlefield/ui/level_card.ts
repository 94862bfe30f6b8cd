import { type Canvas, type Span, spansWidth } from "../../../tui/canvas.ts";
import type { Input } from "../../../tui/input.ts";
import { numberedItem } from "../../../tui/menu.ts";
import { textWidth } from "../../../tui/text.ts";
import { isDecided } from "../rules/standing.ts";
import type { BattlefieldView } from "../rules/types.ts";
import { levelLines } from "./reports.ts";

/** A button of the card. It is also that button's hotspot name. */
export type Choice = "onward" | "end war";

/** The summary of the level that has just ended. */
export interface Card {
  choices: readonly Choice[];
  selected: Choice;
}

/**
 * Returns the button whose number `input` is. A lone button has no number, so that a digit can
 * start an attack.
 */
export function numberedChoice(input: Input, { choices }: Card): Choice | undefined {
  return choices.length > 1 ? choices[numberedItem(input, choices.length) ?? -1] : undefined;
}

export function drawLevelCard(
  canvas: Canvas,
  view: BattlefieldView,
  names: readonly string[],
  { choices, selected }: Card,
): void {
  const { accent, warning, panel } = canvas.theme;
  const [headline, ...lines] = levelLines(view.results, names);
  const card = canvas.middle(Math.max(48, ...lines.map(textWidth)) + 8, lines.length + 7);
  card.fill(" ", { bg: panel });
  const title = isDecided(view) ? "THE WAR IS DECIDED" : `LEVEL ${view.results.length} IS OVER`;
  const inside = card.box(title, { fg: accent });
  inside.centre(1, [headline, { fg: warning, bold: true }]);
  lines.forEach((line, y) => inside.centre(y + 2, line));
  if (choices.length === 1) card.hotspot(choices[0]);
  const buttons = choices.map((choice, index): Span => {
    const action = choice === "onward" ? `ON TO LEVEL ${view.level}` : "END THE WAR";
    const label = choices.length > 1 ? `${index + 1}  ${action}` : action;
    if (choice !== selected) return `    ${label}  `;
    return [`  > ${label}  `, { fg: accent, reverse: true, bold: true }];
  });
  let x = (inside.width - spansWidth(buttons)) >> 1;
  buttons.forEach((button, index) => {
    const area = inside.part(x, inside.height - 2, spansWidth([button]), 1);
    x += area.spans(0, 0, [button]);
    area.hotspot(choices[index]);
  });
}
