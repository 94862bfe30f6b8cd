import { BOLD, type Frame, REVERSE } from "../../tui/canvas.ts";
import { THEME } from "../../tui/look.ts";
import { cssColour } from "../../web/css_colour.ts";

const [CELL_WIDTH, CELL_HEIGHT] = [8, 16];
/** The space round the screen and between the covers, and the height of a cover's title. */
const [GAP, TITLE_HEIGHT] = [12, 30];
const CABINET_COLOUR = "#2b2f3a";
/** Whether each block glyph fills each half of its cell. Fonts leave gaps, so these are shapes. */
const BLOCKS: Record<string, [top: boolean, bottom: boolean]> = {
  "█": [true, true],
  "▀": [true, false],
  "▄": [false, true],
};

/** A frame, and how long it shows. */
export interface Still {
  frame: Frame;
  ms: number;
}

/** A part of the film. Its `cover` is always shown, small, under the screen. */
export interface Chapter {
  title: string;
  cover: Frame;
  scenes: readonly (readonly Still[])[];
}

/**
 * Makes a looping SVG of `chapters`, whose frames have one size. A viewer that cannot animate shows
 * the first frame and the covers.
 */
export function toSvg(chapters: readonly Chapter[]): string {
  const { cover } = chapters[0];
  const [width, height] = [cover.width * CELL_WIDTH, cover.height * CELL_HEIGHT];
  const pitch = (width + GAP) / chapters.length;
  const scale = (pitch - GAP) / width;
  const [screen, covers]: string[][] = [[], []];
  let time = 0;
  chapters.forEach((chapter, index) => {
    const start = time;
    for (const stills of chapter.scenes) {
      screen.push(...layersOf(stills, time));
      time += durationOf(stills);
    }
    const place = `translate(${GAP + index * pitch} ${height + 2 * GAP})`;
    covers.push(`<g transform="${place}">${coverOf(chapter, scale, start, time)}</g>`);
  });
  const all = { width: width + 2 * GAP, height: height * (1 + scale) + 2.5 * GAP + TITLE_HEIGHT };
  const font = `font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13.3"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${all.width} ${all.height}" ${font}>
<set id="loop" attributeName="opacity" to="1" begin="0s;loop.end" dur="${Math.round(time)}ms"/>
<rect width="100%" height="100%" rx="${GAP}" fill="${CABINET_COLOUR}"/>
<g transform="translate(${GAP} ${GAP})" shape-rendering="crispEdges">
${screen.join("\n")}
</g>
${covers.join("\n")}
</svg>
`;
}

function durationOf(stills: readonly Still[]): number {
  return stills.reduce((sum, { ms }) => sum + ms, 0);
}

/** Draws one layer for each still of a scene, with only what has changed since the still before. */
function layersOf(stills: readonly Still[], start: number): string[] {
  const end = start + durationOf(stills);
  return stills.map(({ frame }, index) => {
    const drawing = draw(frame, stills[index - 1]?.frame);
    const time = start + durationOf(stills.slice(0, index));
    return time === 0 ? `<g>${drawing}</g>` : shownBetween(time, end, drawing);
  });
}

/** Draws a chapter's cover and title, which are highlighted while the chapter plays. */
function coverOf({ title, cover }: Chapter, scale: number, start: number, end: number): string {
  const [width, height] = [cover.width * CELL_WIDTH * scale, cover.height * CELL_HEIGHT * scale];
  const label = (colour: string): string =>
    `<text x="${width / 2}" y="${height + TITLE_HEIGHT - 6}" fill="${colour}" font-size="20" ` +
    `font-weight="bold" text-anchor="middle">${title}</text>`;
  const accent = cssColour(THEME.accent);
  const border = `<rect x="-2" y="-2" width="${width + 4}" height="${height + 4}" rx="3" ` +
    `fill="none" stroke="${accent}" stroke-width="3"/>`;
  return `<g transform="scale(${scale})" shape-rendering="crispEdges">${draw(cover)}</g>` +
    label(cssColour(THEME.text)) + shownBetween(start, end, border + label(accent));
}

function shownBetween(start: number, end: number, drawing: string): string {
  const [from, to] = [start, end].map(Math.round);
  const timing = `begin="loop.begin+${from}ms" dur="${to - from}ms"`;
  return `<g display="none"><set attributeName="display" to="inline" ${timing}/>${drawing}</g>`;
}

/** Draws the cells of `frame` that differ from `before`, or all of them. */
function draw(frame: Frame, before?: Frame): string {
  const changed = changesFrom(before, frame);
  return shapes(frame, changed) + letters(frame, changed);
}

/** Says for each cell of `frame` whether it differs from `before`. */
function changesFrom(before: Frame | undefined, frame: Frame): boolean[] {
  const parts = ["glyphs", "fg", "bg", "attributes"] as const;
  return frame.glyphs.map((_, index) =>
    parts.some((part) => before?.[part][index] !== frame[part][index])
  );
}

function inks(frame: Frame, index: number): { ink: string; paper: string } {
  const [fg, bg] = [frame.fg[index], frame.bg[index]]
    .map(cssColour);
  return frame.attributes[index] & REVERSE ? { ink: bg, paper: fg } : { ink: fg, paper: bg };
}

/** Draws the backgrounds and block glyphs as one path for each colour, in runs of half a row. */
function shapes(frame: Frame, changed: readonly boolean[]): string {
  const paths = new Map<string, string>();
  for (let half = 0; half < 2 * frame.height; half++) {
    const colours = Array.from({ length: frame.width }, (_, x) => {
      const index = (half >> 1) * frame.width + x;
      if (!changed[index]) return "";
      return inks(frame, index)[BLOCKS[frame.glyphs[index]]?.[half % 2] ? "ink" : "paper"];
    });
    for (let from = 0, to = 0; from < colours.length; from = to) {
      while (colours[to] === colours[from]) to++;
      if (colours[from] === "") continue;
      const run = `M${from} ${half}H${to}v1H${from}`;
      paths.set(colours[from], (paths.get(colours[from]) ?? "") + run);
    }
  }
  const drawn = [...paths].map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`);
  return `<g transform="scale(${CELL_WIDTH} ${CELL_HEIGHT / 2})">${drawn.join("")}</g>`;
}

/** Draws the text. Each word has its own place and width, so that the font does not matter. */
function letters(frame: Frame, changed: readonly boolean[]): string {
  const styleAt = (index: number): string | null => {
    if (!changed[index] || /^[ █▀▄]?$/.test(frame.glyphs[index] ?? "")) return null;
    const y = Math.floor(index / frame.width) * CELL_HEIGHT + 12;
    const weight = frame.attributes[index] & BOLD ? ` font-weight="bold"` : "";
    return `y="${y}" fill="${inks(frame, index).ink}"${weight}`;
  };
  const words: string[] = [];
  for (let from = 0, to = 1; from < frame.glyphs.length; from = to++) {
    const style = styleAt(from);
    if (style === null) continue;
    while (styleAt(to) === style) to++;
    const text = frame.glyphs.slice(from, to).join("").replace(
      /[<>&]/g,
      (sign) => `&#${sign.charCodeAt(0)};`,
    );
    const length = to - from > 1 ? ` textLength="${(to - from) * CELL_WIDTH}"` : "";
    words.push(`<text x="${from % frame.width * CELL_WIDTH}" ${style}${length}>${text}</text>`);
  }
  return words.join("");
}
