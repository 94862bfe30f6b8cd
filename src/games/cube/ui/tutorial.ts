import type { Canvas } from "../../../tui/canvas.ts";
import type { Hint } from "../../../tui/footer.ts";
import type { Input } from "../../../tui/input.ts";
import type { Page } from "../../../tui/page.ts";
import { wrap } from "../../../tui/text.ts";
import type { Appearance } from "../../ui.ts";
import { KeyHold } from "./key_hold.ts";
import { type Slide, slides } from "./slides.ts";
import { drawScene } from "./draw_scene.ts";

const HOLD_MS = 2000;
/** The caption is narrow enough to leave the side walls' keys visible on the smallest cube. */
const CAPTION = { width: 60, height: 5 };
const BAR_WIDTH = 30;

export class TutorialPage implements Page {
  readonly #slides: readonly Slide[];
  #page = 0;
  readonly #hold = new KeyHold(0);

  constructor(appearance: Appearance) {
    this.#slides = slides(appearance);
  }

  draw(canvas: Canvas): void {
    const { heldMs } = this.#hold;
    const { title, text, scene } = this.#slides[this.#page];
    const { panel, accent } = canvas.theme;
    const { width, height } = CAPTION;
    // In a low window the caption covers the cube's floor, so no slide puts a tile there.
    drawScene(canvas.part(0, 0, canvas.width, Math.max(23, canvas.height - height)), scene);
    const area = canvas.part((canvas.width - width) >> 1, canvas.height - height, width, height);
    area.fill(" ", { bg: panel });
    const inside = area.box(`${this.#page + 1}/${this.#slides.length}  ${title}`, { fg: accent });
    const lines = heldMs > 0 ? holdLines(heldMs) : wrap(text, inside.width - 2);
    lines.forEach((line, y) => inside.centre(y, line));
    canvas.hotspot("page");
  }

  hints(): Hint[] {
    const last = this.#page === this.#slides.length - 1;
    return [
      ["Any key", last ? "menu" : "next page"],
      ["Hold a key", "for 2 s to skip to the menu"],
    ];
  }

  handle(input: Input | null, now: number): "close" | void {
    const hold = this.#hold;
    const longEnough = hold.heldMs >= HOLD_MS;
    if (input === null) this.#page += hold.settle(now);
    else if (input.type === "key") this.#page += hold.press(input.key, now);
    else if (input.type === "click") this.#page++;
    if (this.#page >= this.#slides.length || (longEnough && hold.heldMs === 0)) return "close";
    // The menu would obey the repeats of Enter, a digit or an arrow, so those must be let go first.
    if (hold.heldMs >= HOLD_MS && input?.type === "key" && /^\p{L}$/u.test(input.key)) {
      return "close";
    }
  }

  wakeAt(): number | null {
    return this.#hold.settlesAt;
  }
}

function holdLines(heldMs: number): string[] {
  const full = Math.min(BAR_WIDTH, Math.floor(BAR_WIDTH * heldMs / HOLD_MS));
  return [
    heldMs >= HOLD_MS ? "Let go for the menu" : "Keep holding to skip",
    "█".repeat(full).padEnd(BAR_WIDTH, "·"),
  ];
}
