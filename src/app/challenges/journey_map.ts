/** Draws the journey's map, and beside it the stage that is selected. */

import { MOST_STARS } from "../../games/challenge.ts";
import { starSpan } from "../../games/stars.ts";
import type { JourneyGroup } from "../../games/ui.ts";
import type { Canvas, Span } from "../../tui/canvas.ts";
import { blend } from "../../tui/colour.ts";
import type { MapStop } from "./journey_stops.ts";

const STOP_WIDTH = 6;
const GROUP_HEIGHT = 3;
const MAP_WIDTH = 25;
/** The map and the stage beside it take no more of a large window than this. */
const LARGEST = { width: 132, height: 35 };
const CAPTION_ROWS = 4;

export function drawMap(
  canvas: Canvas,
  groups: readonly JourneyGroup[],
  stops: readonly MapStop[],
  selected: number,
  drawStage: (canvas: Canvas) => void,
): void {
  const { accent, warning, muted } = canvas.theme;
  const area = canvas.middle(
    Math.min(canvas.width, LARGEST.width),
    Math.min(canvas.height, LARGEST.height),
  );
  const map = area.part(0, 0, MAP_WIDTH, area.height)
    .middle(MAP_WIDTH, 2 + GROUP_HEIGHT * groups.length);
  const stars = stops.reduce((sum, stop) => sum + stop.stars, 0);
  map.text(1, 0, "JOURNEY", { fg: accent, bold: true });
  map.right(0, [`${stars}`, { fg: warning, bold: true }], [
    `/${MOST_STARS * stops.length} stars `,
    { fg: muted },
  ]);
  groups.forEach((group, index) => {
    const band = map.part(0, 2 + GROUP_HEIGHT * index, MAP_WIDTH, GROUP_HEIGHT);
    drawGroup(band, group, stops, selected);
  });
  const side = area.part(MAP_WIDTH + 1, 0, area.width - MAP_WIDTH - 1, area.height);
  drawStage(side.part(0, 0, side.width, side.height - CAPTION_ROWS));
  drawCaption(side.part(0, side.height - CAPTION_ROWS, side.width, CAPTION_ROWS), stops[selected]);
}

/** Draws a group as a road. An open stage is in brackets, so that it shows without colour. */
function drawGroup(
  band: Canvas,
  { name, colour, background, stages }: JourneyGroup,
  stops: readonly MapStop[],
  selected: number,
): void {
  const { text, muted, accent } = band.theme;
  band.fill(" ", { bg: background });
  band.text(1, 0, name, { fg: blend(colour, text, 0.4), bold: true });
  stages.forEach(({ id }, column) => {
    const index = stops.findIndex((stop) => stop.id === id);
    const { isOpen, stars } = stops[index];
    const cell = band.part(1 + STOP_WIDTH * column, 1, STOP_WIDTH, 2);
    const number = `${index + 1}`.padStart(2);
    const style = index === selected
      ? { fg: accent, reverse: true, bold: true }
      : { fg: !isOpen ? muted : stars === 0 ? accent : text, bold: isOpen };
    const road = column === stages.length - 1 ? "" : stars > 0 ? "━━" : "··";
    cell.spans(0, 0, [[isOpen ? `[${number}]` : ` ${number} `, style], [road, { fg: colour }]]);
    if (isOpen) cell.spans(1, 1, [starSpan(stars, band.look)]);
    cell.hotspot("stage", index);
  });
}

function drawCaption(canvas: Canvas, { stage, isOpen, best }: MapStop): void {
  const { look, theme: { muted } } = canvas;
  canvas.centre(0, [stage.title.toUpperCase(), { bold: true }]);
  canvas.centre(1, stage.hint);
  if (!isOpen) return canvas.centre(2, ["Clear an earlier stage to open it.", { fg: muted }]);
  const limits = stage.stars.flatMap((limit, index): Span[] => [
    starSpan(index + 2, look),
    ` ${limit} steps   `,
  ]);
  canvas.centre(2, ...limits, ["BEST ", { fg: muted }], `${best ?? "-"}`);
}
