import { BOLD, type Frame, REVERSE } from "../tui/canvas.ts";
import { cssColour } from "../web/css_colour.ts";

const [CELL_WIDTH, CELL_HEIGHT] = [8, 16];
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

/**
 * Makes a looping SVG of `scenes`, whose frames have one size. Each frame paints only its changes
 * over the earlier ones of its scene. A viewer that cannot animate shows the first frame.
 */
export function toSvg(scenes: readonly (readonly Still[])[]): string {
  const layers: string[] = [];
  let time = 0;
  for (const stills of scenes) {
    const end = stills.reduce((sum, { ms }) => sum + ms, time);
    stills.forEach(({ frame, ms }, index) => {
      const changed = changesFrom(stills[index - 1]?.frame, frame);
      const drawing = shapes(frame, changed) + letters(frame, changed);
      const timing = `begin="loop.begin+${Math.round(time)}ms" dur="${Math.round(end - time)}ms"`;
      const shown = `<set attributeName="display" to="inline" ${timing}/>`;
      if (time === 0) layers.push(`<g>${drawing}</g>`);
      else if (drawing !== "") layers.push(`<g display="none">${shown}${drawing}</g>`);
      time += ms;
    });
  }
  const { width, height } = scenes[0][0].frame;
  const box = `0 0 ${width * CELL_WIDTH} ${height * CELL_HEIGHT}`;
  const font = `font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13.3"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" ${font} shape-rendering="crispEdges">
<set id="loop" attributeName="opacity" to="1" begin="0s;loop.end" dur="${Math.round(time)}ms"/>
${layers.join("\n")}
</svg>
`;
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
      const [x, y, length] = [from * CELL_WIDTH, half * CELL_HEIGHT / 2, (to - from) * CELL_WIDTH];
      paths.set(
        colours[from],
        `${paths.get(colours[from]) ?? ""}M${x} ${y}h${length}v${CELL_HEIGHT / 2}H${x}z`,
      );
    }
  }
  return [...paths].map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`).join("");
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
