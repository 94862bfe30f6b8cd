import type { ScreenFrame } from "../../games/screen.ts";
import { Canvas, Frame, type Size } from "../../tui/canvas.ts";
import type { Colour } from "../../tui/colour.ts";
import { type Look, THEME } from "../../tui/look.ts";
import { CanvasPainter } from "./canvas_painter.ts";
import { byId } from "./dom.ts";
import { bestFraming, gridsFor, pictureSize } from "./fitting.ts";
import { Framing } from "./framing.ts";

export const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const DARK = matchMedia("(prefers-color-scheme: dark)");
/** The limit on the canvas's width and height, since phones refuse a much larger one. */
const MOST_PIXELS_ACROSS = 4096;
/** The columns and rows round a screen, where it may draw rulers outside its board. */
const MARGIN = { x: 4, y: 1 };
/** No letter is drawn smaller than this many CSS pixels, however small its cell is. */
const SMALLEST_FONT = 12;

/** Draws the game's picture without its empty margins, as large as the page allows. */
export class Board {
  readonly #stage = byId("stage");
  readonly #canvas = byId<HTMLCanvasElement>("board");
  readonly #painter = new CanvasPainter(this.#canvas);
  readonly #framings: readonly Framing[];
  /** The framing in use. It is cached until the room for the board changes size. */
  #chosen: { room: Size; framing: Framing } | null = null;

  /** `onChange` is called when the same frame would be drawn differently. */
  constructor(samples: readonly ScreenFrame[], onChange: () => void) {
    const look = currentLook();
    const stackings = samples[0].legend().isStackable ? [false, true] : [false];
    this.#framings = gridsFor(samples[0].needs(look)).flatMap(({ width, height }) => {
      const grid = { width: width + 2 * MARGIN.x, height: height + 2 * MARGIN.y };
      const frames = samples.map((sample) => render(sample, grid, look));
      return stackings.map((isStacked) => new Framing(frames, isStacked));
    });
    new ResizeObserver(onChange).observe(this.#stage);
    DARK.addEventListener("change", onChange);
    visualViewport?.addEventListener("resize", onChange);
    const watchPixelRatio = (): void =>
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
        watchPixelRatio();
        onChange();
      }, { once: true });
    watchPixelRatio();
  }

  /** Draws `screen`. Returns the milliseconds until an animation needs the next frame. */
  draw(screen: ScreenFrame): number {
    const look = currentLook();
    const room = { width: this.#stage.clientWidth, height: this.#stage.clientHeight };
    if (room.width !== this.#chosen?.room.width || room.height !== this.#chosen.room.height) {
      this.#chosen = { room, framing: bestFraming(this.#framings, room) };
    }
    const { framing } = this.#chosen;
    const frame = render(screen, framing.grid, look);
    const picture = framing.pictureOf(frame);
    this.#painter.paint(picture, SMALLEST_FONT * this.#resize(picture, room));
    const { ground } = this.#painter.coloursOf(look, look.theme.text);
    document.body.style.setProperty("--board", ground);
    return frame.redrawInMs;
  }

  /** Returns `colour` as CSS, as the board shows it in the reader's theme. */
  inkOf(colour: Colour): string {
    return this.#painter.coloursOf(currentLook(), colour).ink;
  }

  /**
   * Sizes the canvas so that its pixels match the device's, also during a pinch zoom. Returns how
   * many of them make a CSS pixel.
   */
  #resize(cells: Size, room: Size): number {
    const canvas = this.#canvas;
    const ratio = Math.min(
      devicePixelRatio * (visualViewport?.scale ?? 1),
      MOST_PIXELS_ACROSS / Math.max(room.width, room.height),
    );
    const pixels = { width: room.width * ratio, height: room.height * ratio };
    const size = pictureSize(cells, pixels);
    for (const [side, edge] of [["width", "left"], ["height", "top"]] as const) {
      if (canvas[side] !== size[side]) canvas[side] = size[side];
      canvas.style[side] = `${size[side] / ratio}px`;
      canvas.style[edge] = `${Math.floor((pixels[side] - size[side]) / 2) / ratio}px`;
    }
    return ratio;
  }
}

function currentLook(): Look {
  return {
    ascii: false,
    depth: "true",
    theme: THEME,
    themeName: DARK.matches ? "dark" : "light",
    motion: !REDUCED_MOTION.matches,
    bell: false,
  };
}

function render(screen: ScreenFrame, { width, height }: Size, look: Look): Frame {
  const frame = new Frame(width, height, look);
  screen.draw(new Canvas(frame).middle(width - 2 * MARGIN.x, height - 2 * MARGIN.y));
  return frame;
}
