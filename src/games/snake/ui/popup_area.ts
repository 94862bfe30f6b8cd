/** Where the countdown and the final pop-up hide least. */

import type { Point, Rect, Size } from "../../../tui/canvas.ts";
import type { Cell } from "../rules/types.ts";
import { type Areas, POPUP_SIZE, SCORE_ROWS } from "./areas.ts";
import type { Picture } from "./picture.ts";

const LOW_POPUP_SIZE: Size = { width: 60, height: 6 };
/** The countdown takes only the middle of its area. This leaves a margin round it. */
const COUNTDOWN_SIZE: Size = { width: 20, height: 5 };
/** The area round a head that is kept clear, since a label or the cause of a crash may be there. */
const NEAR_HEAD: Size = { width: 15, height: 5 };
/** The cost of hiding one character of each kind. Among equal places, the most central one wins. */
const COST = {
  head: 1e6,
  apple: 1e5,
  nearHead: 100,
  header: 20,
  body: 4,
  board: 0.1,
  offCentre: 1e-3,
};

export function popupRect(room: Size, areas: Areas, picture: Picture): Rect {
  const isOver = picture.context.outcome !== null;
  const { panel } = areas;
  if (panel !== null && (!isOver || panel.width >= POPUP_SIZE.width)) {
    return { ...panel, y: panel.y + SCORE_ROWS, height: POPUP_SIZE.height };
  }
  const costOf = costFunction(room, areas, picture);
  let best = { cost: Infinity, rect: { x: 0, y: 0, width: room.width, height: room.height } };
  for (const size of [LOW_POPUP_SIZE, POPUP_SIZE]) {
    for (let y = 0; y + size.height <= room.height; y++) {
      for (let x = 0; x + size.width <= room.width; x++) {
        const rect = { x, y, ...size };
        const middle = { x: x + size.width / 2, y: y + size.height / 2 };
        const distance = Math.hypot(middle.x - room.width / 2, 2 * middle.y - room.height);
        const hidden = isOver ? rect : around(middle, COUNTDOWN_SIZE);
        const cost = costOf(hidden) + COST.offCentre * distance;
        if (cost < best.cost) best = { cost, rect };
      }
    }
  }
  return best.rect;
}

/** Gives the cost of hiding any part of `room`, from a summed-area table. */
function costFunction(
  room: Size,
  { geometry, board, header, panel, wing }: Areas,
  { view, roster }: Picture,
): (rect: Rect) => number {
  const stride = room.width + 1;
  const sums = new Float64Array(stride * (room.height + 1));
  const add = ({ x, y, width, height }: Rect, cost: number): void => {
    for (let row = Math.max(0, y); row < Math.min(room.height, y + height); row++) {
      for (let column = Math.max(0, x); column < Math.min(room.width, x + width); column++) {
        sums[(row + 1) * stride + column + 1] += cost;
      }
    }
  };
  const side = geometry.side + 2 * geometry.gap;
  const cellSize = { width: side, height: (side >> 1) | 1 };
  const addCell = (cell: Cell, cost: number, size = cellSize): void => {
    const { x, y } = geometry.characterOf(cell);
    add(around({ x: board.x + x, y: board.y + y }, size), cost);
  };
  add(board, COST.board);
  add(header, COST.header);
  for (const side of [panel, wing]) if (side) add({ ...side, height: SCORE_ROWS }, COST.header);
  for (const apple of view.apples) addCell(apple, COST.apple);
  for (const { snake, death } of roster) {
    const body = (death?.stepsAgo === 0 ? death.body : snake?.body) ?? [];
    for (const cell of body) addCell(cell, cell === body[0] ? COST.head : COST.body);
    if (body.length > 0) addCell(body[0], COST.nearHead, NEAR_HEAD);
  }
  for (let index = stride + 1; index < sums.length; index++) {
    if (index % stride === 0) continue;
    sums[index] += sums[index - 1] + sums[index - stride] - sums[index - stride - 1];
  }
  return ({ x, y, width, height }) => {
    const [top, bottom] = [y * stride + x, (y + height) * stride + x];
    return sums[bottom + width] - sums[bottom] - sums[top + width] + sums[top];
  };
}

function around({ x, y }: Point, { width, height }: Size): Rect {
  return { x: x - (width >> 1), y: y - (height >> 1), width, height };
}
