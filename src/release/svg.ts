import { BOLD, type Frame, REVERSE } from "../tui/canvas.ts";

const [CELL_WIDTH, CELL_HEIGHT, GAP] = [8, 16, 12];
/** Fonts leave gaps round these, so they are drawn as shapes: whether each half is inked. */
const BLOCKS: Record<string, [top: boolean, bottom: boolean]> = {
  "█": [true, true],
  "▀": [true, false],
  "▄": [false, true],
};

/** `frames`, all of one size, as a picture `across` of them wide. */
export function toSvg(frames: readonly Frame[], across: number): string {
  const [width, height] = [
    frames[0].width * CELL_WIDTH + GAP,
    frames[0].height * CELL_HEIGHT + GAP,
  ];
  const panels = frames.map((frame, index) => {
    const origin = `${index % across * width} ${Math.floor(index / across) * height}`;
    return `<g transform="translate(${origin})">\n${shapes(frame)}\n${letters(frame)}\n</g>`;
  });
  const box = `0 0 ${across * width - GAP} ${Math.ceil(frames.length / across) * height - GAP}`;
  const font = `font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13.3"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" ${font} shape-rendering="crispEdges">
${panels.join("\n")}
</svg>
`;
}

function inks(frame: Frame, index: number): { ink: string; paper: string } {
  const [fg, bg] = [frame.fg[index], frame.bg[index]]
    .map((colour) => `#${(colour & 0xffffff).toString(16).padStart(6, "0")}`);
  return frame.attributes[index] & REVERSE ? { ink: bg, paper: fg } : { ink: fg, paper: bg };
}

/** The backgrounds and blocks: one path for each colour, in runs of half a row. */
function shapes(frame: Frame): string {
  const paths = new Map<string, string>();
  for (let half = 0; half < 2 * frame.height; half++) {
    const colours = Array.from({ length: frame.width }, (_, x) => {
      const index = (half >> 1) * frame.width + x;
      return inks(frame, index)[BLOCKS[frame.glyphs[index]]?.[half % 2] ? "ink" : "paper"];
    });
    for (let from = 0, to = 0; from < colours.length; from = to) {
      while (colours[to] === colours[from]) to++;
      const [x, y, length] = [from * CELL_WIDTH, half * CELL_HEIGHT / 2, (to - from) * CELL_WIDTH];
      paths.set(
        colours[from],
        `${paths.get(colours[from]) ?? ""}M${x} ${y}h${length}v${CELL_HEIGHT / 2}H${x}z`,
      );
    }
  }
  return [...paths].map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`).join("\n");
}

/** Each word is given its own place and width, so the picture does not depend on the font. */
function letters(frame: Frame): string {
  const styleAt = (index: number): string | null => {
    if (/^[ █▀▄]?$/.test(frame.glyphs[index] ?? "")) return null;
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
  return words.join("\n");
}
