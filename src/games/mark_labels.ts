/** Finds room on a board for labels, such as those of the bots' marks. */

import type { Rect } from "../tui/canvas.ts";
import { textWidth } from "../tui/text.ts";

/** A mark whose cells are known in pixels, each as one or more parts. */
interface Located {
  spots: readonly (readonly Rect[])[];
  label: string;
}

/** A label and its place, in columns and rows. */
interface Placed {
  x: number;
  y: number;
  text: string;
}

/** A label is looked for near this many of its mark's cells, so that a frame stays quick. */
const CELLS_TRIED = 40;

/** Returns a function that gives a label its place, if that is bare and no earlier label has it. */
export function labelClaimer(
  isBare: (x: number, y: number) => boolean,
): (label: Placed) => boolean {
  const taken = new Set<string>();
  return ({ x: left, y, text }) => {
    const columns = Array.from({ length: textWidth(text) }, (_, offset) => left + offset);
    if (columns.some((x) => !isBare(x, y) || taken.has(`${x},${y}`))) return false;
    for (const x of columns) taken.add(`${x},${y}`);
    return true;
  };
}

export function isOnEveryCell(label: string): boolean {
  return textWidth(label) === 1;
}

/**
 * A label of one column goes on every cell, and any other on the first that has bare floor for it.
 * Those that fit in a cell come first; a longer one stands beside its cell and points at it.
 */
export function placeLabels<Labelled extends Located>(
  marks: readonly Labelled[],
  isBare: (x: number, y: number) => boolean,
): (Placed & { mark: Labelled })[] {
  const claim = labelClaimer(isBare);
  const fits = ({ spots, label }: Labelled): boolean => textWidth(label) <= spots[0][0].width;
  return marks.filter(({ spots, label }) => spots.length > 0 && textWidth(label) > 0)
    .sort((a, b) => Number(fits(b)) - Number(fits(a)))
    .flatMap((mark) => {
      const placesAt = fits(mark) ? placesInside : placesBeside;
      const placeAmong = (spots: Labelled["spots"]): (Placed & { mark: Labelled })[] => {
        const place = spots.values()
          .flatMap((spot) => spot.flatMap((part) => placesAt(part, mark.label))).find(claim);
        return place === undefined ? [] : [{ ...place, mark }];
      };
      return isOnEveryCell(mark.label)
        ? mark.spots.flatMap((spot) => placeAmong([spot]))
        : placeAmong(mark.spots.slice(0, CELLS_TRIED));
    });
}

function placesInside(part: Rect, text: string): Placed[] {
  const spare = part.width - textWidth(text);
  return spare < 0 ? [] : rowsOf(part).map((y) => ({ x: part.x + ((spare + 1) >> 1), y, text }));
}

function placesBeside(part: Rect, label: string): Placed[] {
  return rowsOf(part).flatMap((y) => [
    { x: part.x + part.width, y, text: `←${label}` },
    { x: part.x - textWidth(label) - 1, y, text: `${label}→` },
  ]);
}

/** The rows of characters that a rectangle of pixels covers, from the middle outward. */
function rowsOf({ y, height }: Rect): number[] {
  const [top, bottom] = [y >> 1, (y + height - 1) >> 1];
  const away = (row: number): number => Math.abs(2 * row - top - bottom);
  return Array.from({ length: bottom - top + 1 }, (_, row) => top + row)
    .sort((a, b) => away(a) - away(b));
}
