/** The icons and emblems on the pages, as SVG. */

import type { Sprite } from "../tui/pixels.ts";
import { cssColour } from "./css_colour.ts";
import { type Markup, markup } from "./markup.ts";

/** Each icon is an SVG path on a grid of 24 by 24. A path that is closed is filled. */
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  again: "M5 12a7 7 0 1 0 2.2-5.1L5 9M5 4v5h5",
  back: "M15 6l-6 6 6 6",
  on: "M9 6l6 6-6 6",
  start: "M6 6v12M18 6v12l-8-6z",
  end: "M18 6v12M6 6v12l8-6z",
  slower: "M6 12h12",
  faster: "M6 12h12M12 6v12",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  log: "M5 7h14M5 12h14M5 17h8",
  marks: "M12 3v5M12 16v5M3 12h5M16 12h5M12 6a6 6 0 1 0 0 12 6 6 0 1 0 0-12",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  keys: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.5M12 18.5v.1",
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): Markup {
  const path = ICONS[name];
  return markup`<svg class="icon ${name}-icon" viewBox="0 0 24 24" aria-hidden="true"><path
    fill="${path.endsWith("z") ? "currentColor" : "none"}" d="${path}"/></svg>`;
}

/** Draws a game's emblem as SVG, centred in a square. */
export function emblemPicture({ rows, colours }: Sprite): Markup {
  const side = Math.max(rows.length, rows[0].length);
  const box = [(rows[0].length - side) / 2, (rows.length - side) / 2, side, side].join(" ");
  const paths = Object.entries(colours).map(([letter, colour]) => {
    const pixels = rows.flatMap((row, y) =>
      [...row].map((found, x) => found === letter ? `M${x} ${y}h1v1h-1z` : "")
    );
    return markup`<path fill="${cssColour(colour)}" d="${pixels}"/>`;
  });
  return markup`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"
    shape-rendering="crispEdges" aria-hidden="true">${paths}</svg>`;
}
