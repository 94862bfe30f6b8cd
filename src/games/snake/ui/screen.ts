import type { Seat } from "../../../engine/outcome.ts";
import type { Canvas, Size, Span } from "../../../tui/canvas.ts";
import { type Hint, moveKeysLabel } from "../../../tui/footer.ts";
import { actionOf, type Input } from "../../../tui/input.ts";
import { hasPixels, type Look } from "../../../tui/look.ts";
import type { Intent, Screen, ScreenContext } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import { START_LENGTH } from "../rules/board.ts";
import { HEADINGS, isReverse } from "../rules/directions.ts";
import type { SnakeTypes } from "../rules/mod.ts";
import { options, rankingTable } from "../rules/options.ts";
import type { Direction, Snake, SnakeView } from "../rules/types.ts";
import { cellScale, drawCells } from "./picture.ts";

const QUEUE_LENGTH = 3;
const HEADER_WIDTH = 42;
/** What follows a key's, a colour's or a glyph's name, by seat. */
const SUFFIX = ["", "2"];

const ENDINGS: Record<string, string> = {
  wall: "Hit the wall.",
  body: "Ran into its own body.",
  rival: "Ran into the other snake.",
  full: "The board is full!",
  stalled: "No apple was eaten for too long.",
  limit: "The step limit was reached.",
};

export class SnakeScreen implements Screen<SnakeTypes> {
  readonly #appearance: Appearance;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  /** The side walls are left out where the terminal's edges can stand for them. */
  needs({ width, height }: SnakeView): Size {
    return { width: Math.max(width, HEADER_WIDTH), height: Math.ceil(height / 2) + 3 };
  }

  draw(canvas: Canvas, view: SnakeView, context: ScreenContext<SnakeTypes>): void {
    const scale = cellScale(canvas.part(0, 1, canvas.width, canvas.height - 1), view);
    const [width, height] = [view.width * scale, Math.ceil(view.height * scale / 2)];
    const headerWidth = Math.min(canvas.width, Math.max(width + 2, HEADER_WIDTH));
    const area = canvas.middle(headerWidth, height + 3);
    const header = area.part(0, 0, headerWidth, 1);
    const walled = area.part(0, 1, headerWidth, height + 2).middle(width + 2, height + 2);
    const snakes = context.seat === 0 ? [view.me, ...view.rivals] : [...view.rivals, view.me];
    const { outcome } = context;
    const crash = outcome !== null && ["wall", "body", "rival"].includes(outcome.end);
    const crashed = snakes.map((_, seat) => crash && outcome.winner !== seat);
    this.#drawWalls(walled);
    drawCells(walled.part(1, 1, width, height), { view, snakes, crashed }, scale, this.#appearance);
    if (snakes.length === 1) drawScore(header, view, context);
    else {
      header.spans(0, 0, this.#nameplate(canvas.look, context, 0));
      header.right(0, ...this.#nameplate(canvas.look, context, 1));
    }
  }

  hints(_view: SnakeView, context: ScreenContext<SnakeTypes>): Hint[] {
    const people = peopleAt(context);
    if (people.length === 2) {
      return people.map((seat) => [this.#keys(seat), context.seats[seat].name]);
    }
    return [[`${this.#keys(0)}/${this.#keys(1)}`, "steer"]];
  }

  handle(
    input: Input,
    view: SnakeView,
    context: ScreenContext<SnakeTypes>,
  ): Intent<Direction> | null {
    const bound = actionOf(input, this.#appearance.keys);
    if (bound === "pause") return { command: "pause" };
    const people = peopleAt(context);
    for (const keySet of SUFFIX.keys()) {
      const action = HEADINGS.find((turn) => turn + SUFFIX[keySet] === bound);
      if (action === undefined) continue;
      const seat = people[keySet] ?? people[0];
      const queued = context.queued(seat);
      const last = queued.at(-1) ?? (seat === context.seat ? view.me : view.rivals[0]).heading;
      // A held key repeats the last turn, and so never fills the queue.
      const turns = action !== last && !isReverse(action, last);
      return turns && queued.length < QUEUE_LENGTH ? { seat, action } : null;
    }
    return null;
  }

  summary(view: SnakeView, { outcome }: ScreenContext<SnakeTypes>): string[] {
    const end = outcome?.end ?? "";
    if (view.rivals.length === 0) return [`SCORE ${scoreOf(view.me)}`, ENDINGS[end] ?? ""];
    if (end !== "wall" && end !== "body" && end !== "rival") return [ENDINGS[end] ?? ""];
    if (outcome?.winner === null) return ["Both snakes crashed."];
    return [`The loser ${ENDINGS[end].toLowerCase()}`];
  }

  #keys(keySet: number): string {
    const { keys } = this.#appearance;
    return moveKeysLabel(
      ...["up", "left", "down", "right"].map((turn) => keys[turn + SUFFIX[keySet]]),
    );
  }

  #drawWalls(canvas: Canvas): void {
    const style = { fg: this.#appearance.colours.wall };
    if (!hasPixels(canvas.look)) {
      canvas.box("", style);
      return;
    }
    canvas.fill("█", style);
    canvas.part(0, 0, canvas.width, 1).fill("▄", style);
    canvas.part(0, canvas.height - 1, canvas.width, 1).fill("▀", style);
  }

  #nameplate(look: Look, context: ScreenContext<SnakeTypes>, seat: Seat): Span[] {
    const { colours, glyphs } = this.#appearance;
    const head = `head${SUFFIX[seat]}`;
    const sample = hasPixels(look) ? "■■" : glyphs[`${head}Above`] + glyphs[`${head}Below`];
    return [
      [` ${sample} `, { fg: colours[`body${SUFFIX[seat]}`] }],
      `${context.seats[seat].name} `,
    ];
  }
}

function peopleAt(context: ScreenContext<SnakeTypes>): Seat[] {
  return [...context.seats.keys()].filter((seat) => context.seats[seat].here);
}

function scoreOf(snake: Snake): number {
  return snake.length - START_LENGTH;
}

function drawScore(header: Canvas, view: SnakeView, context: ScreenContext<SnakeTypes>): void {
  const { muted, warning } = header.theme;
  header.spans(0, 0, [["SCORE ", { fg: muted }], [`${scoreOf(view.me)}`, { fg: warning }]]);
  const [{ kind, name }] = context.seats;
  if (kind === "bot") {
    header.right(0, name, [`  step ${view.step}`, { fg: muted }]);
    return;
  }
  const chosen = options.parse(context.settings);
  header.right(0, [rankingTable(chosen) ?? `practice, speed ${chosen.speed}`, { fg: muted }]);
}
