/** Draws the two seas side by side, each above its fleet and the shots that fell on it. */

import type { Canvas, Size } from "../../../tui/canvas.ts";
import type { Extent } from "../../grid.ts";
import type { ScreenContext } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import { volleyLine } from "./captions.ts";
import { chartSize, drawChart, LABEL_WIDTH, largestScale } from "./chart.ts";
import { drawFleetList } from "./fleet_list.ts";
import type { Panel } from "./panels.ts";

const NARROWEST_GAP = 2;
/** The rows under the charts hold the fleets, the shots and the status line, or the pop-up. */
const CAPTION_ROWS = { least: 4, wanted: 5, most: 11 };
const POPUP_ROWS = 6;

export function roomForBattle(board: Extent): Size {
  const { width, height } = chartSize(board, 1);
  return { width: 2 * width + NARROWEST_GAP, height: height + CAPTION_ROWS.least };
}

/** Chooses the charts' scale and top row. They do not move when the final pop-up appears. */
function layOut(room: Size, board: Extent, count: number): { scale: number; top: number } {
  const scale = largestScale(
    board,
    ({ width, height }) =>
      count * (width + NARROWEST_GAP) - NARROWEST_GAP <= room.width &&
      height + CAPTION_ROWS.wanted <= room.height,
  );
  const spare = room.height - chartSize(board, scale).height - CAPTION_ROWS.most;
  return { scale, top: Math.max(0, spare >> 1) };
}

export function areaUnderCharts(canvas: Canvas, board: Extent, context: ScreenContext): Canvas {
  const { scale, top } = layOut(canvas, board, context.seats.length);
  const y = Math.min(top + chartSize(board, scale).height, canvas.height - POPUP_ROWS);
  return canvas.part(0, y, canvas.width, canvas.height - y);
}

export function drawBattle(
  canvas: Canvas,
  panels: readonly Panel[],
  context: ScreenContext,
  appearance: Appearance,
): void {
  const board = panels[0].waters;
  const { scale, top } = layOut(canvas, board, panels.length);
  const { width, height } = chartSize(board, scale);
  const gap = Math.min(2 * scale + 2, canvas.width - 2 * width);
  const left = (canvas.width - panels.length * (width + gap) + gap) >> 1;
  const isOver = context.outcome !== null;
  panels.forEach(({ fleet, shots, ...chart }, index) => {
    const area = canvas.part(left + index * (width + gap), top, width, canvas.height - top - 1);
    const whole = {
      ...chart,
      lettered: !isOver || Boolean(context.isBoardOnly),
      lastShot: shots.at(-1) ?? null,
    };
    drawChart(area.part(0, 0, width, height), whole, scale, appearance);
    if (isOver || context.isBoardOnly) return;
    const rows = area.height - height;
    const y = height + Number(rows > CAPTION_ROWS.wanted);
    const captions = area.part(LABEL_WIDTH, y, width - LABEL_WIDTH, area.height - y);
    const listRows = drawFleetList(
      captions.part(0, 0, captions.width, captions.height - 1),
      fleet,
      appearance,
    );
    const shotsRow = Math.min(listRows + 1, captions.height - 1);
    captions.centre(shotsRow, ...volleyLine(shots, canvas.theme, captions.width));
  });
}
