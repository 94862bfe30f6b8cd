/** Draws the two rows at the bottom: the prompt and the status line. */

import type { Canvas, Span } from "../../../tui/canvas.ts";
import { padEnd, textWidth } from "../../../tui/text.ts";
import type { Appearance } from "../../ui.ts";
import { isDecided } from "../rules/standing.ts";
import { WEAPON_NAMES } from "../rules/constants.ts";
import type { BattlefieldView } from "../rules/types.ts";
import { attackPreview, linePreview } from "./captions.ts";
import type { Picture } from "./picture.ts";
import { lostGlyph } from "./tiles.ts";

const PROMPT_WIDTH = 10;

export function drawPrompt(row: Canvas, picture: Picture): void {
  const { line } = picture;
  const { accent, panel } = row.theme;
  row.fill(" ", { bg: panel });
  row.spans(1, 0, [
    ["> ", { fg: accent, bold: true }],
    [line, { bold: true }],
    [padEnd("_", Math.max(2, PROMPT_WIDTH - textWidth(line))), { fg: accent, bold: true }],
    ...promptText(row, picture),
  ]);
}

function promptText({ theme }: Canvas, { view, context, line, draft, card }: Picture): Span[] {
  const { toMove, seat, tallies } = view;
  const quiet = (text: string): Span[] => [[text, { fg: theme.muted }]];
  if (line !== "") return linePreview(line, view, theme);
  if (card !== null) return quiet("PAUSE saves the war here.");
  if (toMove === null) return [];
  if (toMove !== seat) {
    if (context.queued(seat).length > 0) return quiet("The war ends when your turn comes.");
    if (tallies[seat].passes) return quiet("You pass: nobody with a round reaches an open cell.");
    if (draft.to === undefined) return quiet(`It is ${context.seats[toMove].name}'s turn.`);
  }
  if (draft.from !== undefined) return attackPreview(draft, view, theme);
  if (isDecided(view)) return quiet("The war is decided: play on, or type END");
  return quiet("Choose a soldier with the arrows, or type an attack such as 0134");
}

/** Draws the spare weapons, and a legend of the field's glyphs. */
export function drawStatus(
  row: Canvas,
  { arsenal, soldiers }: BattlefieldView,
  { glyphs }: Appearance,
): void {
  const muted = { fg: row.theme.muted };
  const spares = WEAPON_NAMES.map((name) => `${name[0].toUpperCase()} ${arsenal[name].length}`);
  if (soldiers.length > 0) row.spans(1, 0, [["Arsenal ", muted], spares.join(" · ")]);
  row.right(
    0,
    ...[
      [lostGlyph(row.look), "lost"],
      [glyphs.unexplored, "unexplored"],
      [glyphs.empty, "nobody"],
      [glyphs.wounded, "wounded"],
      [glyphs.killed, "killed"],
    ].flatMap(([sign, meaning]): Span[] => [` ${sign}`, [` ${meaning} `, muted]]),
  );
}
