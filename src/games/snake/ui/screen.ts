import type { Seat } from "../../../engine/rules.ts";
import type { Canvas, Size, Span } from "../../../tui/canvas.ts";
import { type Hint, moveKeysLabel } from "../../../tui/footer.ts";
import { type Input, keyOf } from "../../../tui/input.ts";
import { hasPixels, type Look } from "../../../tui/look.ts";
import type { Appearance, Intent, Screen, ScreenContext } from "../../game.ts";
import { HEADINGS, isReverse, START_LENGTH } from "../rules/board.ts";
import { parseOptions, rankingTable } from "../rules/options.ts";
import { cellScale, drawCells } from "./picture.ts";
import type { Direction, Snake, SnakeView } from "../rules/types.ts";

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

export class SnakeScreen implements Screen<SnakeView, Direction> {
  readonly #appearance: Appearance;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  /** The side walls are left out where the terminal's edges can stand for them. */
  needs({ width, height }: SnakeView): Size {
    return { width: Math.max(width, HEADER_WIDTH), height: Math.ceil(height / 2) + 3 };
  }

  draw(canvas: Canvas, view: SnakeView, table: ScreenContext<Direction>): void {
    const scale = cellScale(canvas.part(0, 1, canvas.width, canvas.height - 1), view);
    const [width, height] = [view.width * scale, Math.ceil(view.height * scale / 2)];
    const headerWidth = Math.min(canvas.width, Math.max(width + 2, HEADER_WIDTH));
    const area = canvas.middle(headerWidth, height + 3);
    const header = area.part(0, 0, headerWidth, 1);
    const walled = area.part(0, 1, headerWidth, height + 2).middle(width + 2, height + 2);
    const snakes = table.seat === 0 ? [view.me, ...view.rivals] : [...view.rivals, view.me];
    const { outcome } = table;
    const crash = outcome !== null && ["wall", "body", "rival"].includes(outcome.end);
    const crashed = snakes.map((_, seat) => crash && outcome.winner !== seat);
    this.#drawWalls(walled);
    drawCells(walled.part(1, 1, width, height), { view, snakes, crashed }, scale, this.#appearance);
    if (snakes.length === 1) drawScore(header, view, table);
    else {
      header.spans(0, 0, this.#nameplate(canvas.look, table, 0));
      header.right(0, ...this.#nameplate(canvas.look, table, 1));
    }
  }

  hints(_view: SnakeView, table: ScreenContext<Direction>): Hint[] {
    const people = peopleAt(table);
    if (people.length === 2) {
      return people.map((seat) => [this.#keys(seat), table.seats[seat].name]);
    }
    return [[`${this.#keys(0)}/${this.#keys(1)}`, "steer"]];
  }

  handle(input: Input, view: SnakeView, table: ScreenContext<Direction>): Intent<Direction> | null {
    const people = peopleAt(table);
    for (const keySet of SUFFIX.keys()) {
      const action = HEADINGS.find((turn) => this.#key(turn, keySet) === keyOf(input));
      if (action === undefined) continue;
      const seat = people[keySet] ?? people[0];
      const queued = table.queued(seat);
      const last = queued.at(-1) ?? (seat === table.seat ? view.me : view.rivals[0]).heading;
      // A held key repeats the last turn, and so never fills the queue.
      const turns = action !== last && !isReverse(action, last);
      return turns && queued.length < QUEUE_LENGTH ? { seat, action } : null;
    }
    return null;
  }

  summary(view: SnakeView, { outcome }: ScreenContext<Direction>): string[] {
    const end = outcome?.end ?? "";
    if (view.rivals.length === 0) return [`SCORE ${scoreOf(view.me)}`, ENDINGS[end] ?? ""];
    if (end !== "wall" && end !== "body" && end !== "rival") return [ENDINGS[end] ?? ""];
    if (outcome?.winner === null) return ["Both snakes crashed."];
    return [`The loser ${ENDINGS[end].toLowerCase()}`];
  }

  #key(turn: Direction, keySet: number): string {
    return this.#appearance.keys[turn + SUFFIX[keySet]];
  }

  #keys(keySet: number): string {
    const key = (turn: Direction): string => this.#key(turn, keySet);
    return moveKeysLabel(key("up"), key("left"), key("down"), key("right"));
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

  #nameplate(look: Look, table: ScreenContext<Direction>, seat: Seat): Span[] {
    const { colours, glyphs } = this.#appearance;
    const head = `head${SUFFIX[seat]}`;
    const sample = hasPixels(look) ? "■■" : glyphs[`${head}Above`] + glyphs[`${head}Below`];
    return [[` ${sample} `, { fg: colours[`body${SUFFIX[seat]}`] }], `${table.seats[seat].name} `];
  }
}

function peopleAt(table: ScreenContext<Direction>): Seat[] {
  return [...table.seats.keys()].filter((seat) => table.seats[seat].here);
}

function scoreOf(snake: Snake): number {
  return snake.length - START_LENGTH;
}

function drawScore(header: Canvas, view: SnakeView, table: ScreenContext<Direction>): void {
  const { muted, warning } = header.theme;
  header.spans(0, 0, [["SCORE ", { fg: muted }], [`${scoreOf(view.me)}`, { fg: warning }]]);
  const [{ kind, name }] = table.seats;
  if (kind === "bot") {
    header.right(0, name, [`  step ${view.step}`, { fg: muted }]);
    return;
  }
  const options = parseOptions(table.settings);
  header.right(0, [rankingTable(options) ?? `practice, speed ${options.speed}`, { fg: muted }]);
}
