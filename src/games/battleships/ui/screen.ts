import { counted } from "../../../core/wording.ts";
import type { Canvas, Size } from "../../../tui/canvas.ts";
import { type Hint, keysLabel, moveKeysLabel } from "../../../tui/footer.ts";
import { actionOf, clicked, type Input, keyOf, typedInLatin } from "../../../tui/input.ts";
import { shorten } from "../../../tui/text.ts";
import { cellsWith } from "../../grid.ts";
import type { Intent, Screen, ScreenContext } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import type { BattleshipsTypes } from "../rules/mod.ts";
import { seaOf, shipsAfloat, withWrecks } from "../rules/sea.ts";
import type { Action, BattleshipsView, Shot } from "../rules/types.ts";
import { Aim } from "./aim.ts";
import { mayFire, statusLine, tally, volleyLine } from "./captions.ts";
import { type Chart, chartSize, drawChart, LABEL_WIDTH } from "./chart.ts";

const MOVES = { up: [-1, 0], left: [0, -1], down: [1, 0], right: [0, 1] };
const BUTTONS = { rearrange: "[ ANOTHER LAYOUT ]", ready: "[ READY ]" };
/** A title above each chart; below it, the shots and the status line. */
const CAPTION_ROWS = 3;
const NARROWEST_GAP = 2;
const LARGEST_SCALE = 5;

/** One sea with its captions. */
interface Panel extends Omit<Chart, "lastShot"> {
  title: string;
  ships: number;
  blocks: number;
  sizes: number[] | null;
  /** The latest shots that fell here. */
  shots: readonly Shot[];
}

export class BattleshipsScreen implements Screen<BattleshipsTypes> {
  readonly #appearance: Appearance;
  /** By seat, since two people may share the window. */
  readonly #aims = [new Aim(), new Aim()];

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  needs(view: BattleshipsView): Size {
    return roomFor(view, 2, 1);
  }

  draw(canvas: Canvas, view: BattleshipsView, context: ScreenContext<BattleshipsTypes>): void {
    const aim = this.#aims[context.seat];
    const panels = panelsOf(view, context, aim);
    const scale = largestScale(canvas, view, panels.length);
    const { width, height } = chartSize(view, scale);
    const gap = Math.min(2 * scale + 2, canvas.width - 2 * width);
    const area = canvas.part(0, 0, canvas.width, canvas.height - 1)
      .middle(panels.length * (width + gap) - gap, height + CAPTION_ROWS - 1);
    panels.forEach((panel, index) =>
      this.#drawPanel(area.part(index * (width + gap), 0, width, area.height), panel, scale)
    );
    if (view.myTurn && context.seats[context.seat].here) {
      drawButtons(area.part(0, area.height - 1, area.width, 1), view);
    }
    canvas.centre(canvas.height - 1, ...statusLine(view, context, aim, canvas.theme));
  }

  hints(view: BattleshipsView): Hint[] {
    const label = (name: string): string => keysLabel(this.#appearance.keys[name]);
    const rearranges = view.myTurn && view.layout !== "fixed";
    const rearrange: Hint[] = rearranges ? [[label("rearrange"), "layout"]] : [];
    if (view.layout === "unconfirmed") {
      return view.myTurn ? [...rearrange, [label("fire"), "ready"]] : [];
    }
    const { up, left, down, right } = this.#appearance.keys;
    const aim: Hint[] = [[`${moveKeysLabel(up, left, down, right)}/b3`, "aim"]];
    return view.myTurn ? [...aim, [label("fire"), "fire"], ...rearrange] : aim;
  }

  handle(
    input: Input,
    view: BattleshipsView,
    { seat }: ScreenContext<BattleshipsTypes>,
  ): Intent<Action> | null {
    const aim = this.#aims[seat];
    if (input.type === "click") return handleClick(input, seat, aim);
    const bound = actionOf(input, this.#appearance.keys);
    const text = typedInLatin(input).toLowerCase();
    const move = Object.entries(MOVES).find(([name]) => name === bound)?.[1];
    if (move !== undefined) aim.move(view, move[0], move[1]);
    else if (bound === "fire") {
      if (view.layout === "unconfirmed" && aim.entry === "") return { seat, action: "ready" };
      const taken = aim.take(view);
      return "refusal" in taken ? taken : { seat, action: taken };
    } else if (bound === "rearrange" && aim.entry === "") return { seat, action: "rearrange" };
    else if (keyOf(input) === "backspace") aim.retype(view, aim.entry.slice(0, -1));
    else if (text !== "") aim.retype(view, aim.entry + text);
    return null;
  }

  summary(
    view: BattleshipsView,
    { seats, seat, outcome }: ScreenContext<BattleshipsTypes>,
  ): string[] {
    if (outcome?.end !== "sunk") return [];
    const won = outcome.winner !== 1 - seat;
    const marks = won ? view.target : view.own;
    const shots = counted(cellsWith<string>(marks, "miss", "hit", "sunk").length, "shot");
    if (seats.length === 1) return [`The fleet was sunk in ${shots}.`];
    const spared = won ? shipsAfloat(seaOf(view.own)).length : view.shipsLeft;
    return [`The last ship sank after ${shots},`, `with ${counted(spared, "ship")} to spare.`];
  }

  #drawPanel(canvas: Canvas, panel: Panel, scale: number): void {
    const { text, info, muted } = canvas.theme;
    const chart = { ...panel, lastShot: panel.shots.at(-1) ?? null };
    drawChart(canvas.part(0, 1, canvas.width, canvas.height - 2), chart, scale, this.#appearance);
    const captions = canvas.part(LABEL_WIDTH, 0, canvas.width - LABEL_WIDTH, canvas.height);
    const { width, height } = captions;
    captions.centre(0, [shorten(panel.title, width), {
      fg: panel.underFire ? info : text,
      bold: true,
    }]);
    const left = tally(panel.ships, panel.blocks, panel.sizes, width - 4);
    captions.centre(height - 2, [` ${left} `, { fg: muted }]);
    captions.centre(height - 1, ...volleyLine(panel.shots, canvas.theme, width));
  }
}

function roomFor(view: BattleshipsView, panels: number, scale: number): Size {
  const { width, height } = chartSize(view, scale);
  return { width: panels * (width + NARROWEST_GAP) - NARROWEST_GAP, height: height + CAPTION_ROWS };
}

function largestScale(room: Size, view: BattleshipsView, panels: number): number {
  for (let scale = LARGEST_SCALE; scale > 1; scale--) {
    const { width, height } = roomFor(view, panels, scale);
    if (width <= room.width && height <= room.height) return scale;
  }
  return 1;
}

/** The seat's own sea, then the enemy's. Alone, nobody fires at the first, so it is left out. */
function panelsOf(
  view: BattleshipsView,
  context: ScreenContext<BattleshipsTypes>,
  aim: Aim,
): Panel[] {
  const [me, enemy] = [context.seats[context.seat], context.seats[1 - context.seat]];
  const playing = context.outcome === null && view.layout !== "unconfirmed";
  const target: Panel = {
    name: "target",
    title: me.here || enemy === undefined ? `ENEMY${enemy ? `: ${enemy.name}` : ""}` : enemy.name,
    marks: view.target,
    underFire: playing && view.myTurn,
    aim: playing && me.here ? aim.cell : null,
    ships: view.shipsLeft,
    blocks: view.blocksLeft,
    sizes: view.afloat,
    shots: view.myVolley,
  };
  if (enemy === undefined) return [target];
  const sea = seaOf(view.own);
  const sizes = shipsAfloat(sea).map((ship) => ship.length).sort((a, b) => b - a);
  const own: Panel = {
    name: "own",
    title: me.here ? `YOU: ${me.name}` : me.name,
    marks: withWrecks(sea),
    underFire: playing && !mayFire(view),
    aim: null,
    ships: sizes.length,
    blocks: cellsWith(view.own, "ship").length,
    sizes: view.afloat && sizes,
    shots: view.enemyVolley,
  };
  return [own, target];
}

/** They take the row of the shots, which is empty as long as a layout can change. */
function drawButtons(row: Canvas, { layout }: BattleshipsView): void {
  const offered = { fixed: [], open: ["rearrange"], unconfirmed: ["rearrange", "ready"] } as const;
  let x = LABEL_WIDTH + 1;
  for (const action of offered[layout]) {
    row.part(x, 0, BUTTONS[action].length, 1).hotspot(action);
    x = row.text(x, 0, BUTTONS[action], { fg: row.theme.accent }) + 2;
  }
}

function handleClick(input: Input, seat: number, aim: Aim): Intent<Action> | null {
  if (clicked(input, "rearrange")) return { seat, action: "rearrange" };
  if (clicked(input, "ready")) return { seat, action: "ready" };
  if (clicked(input, "own")) return { refusal: "That is your own sea. The enemy is on the right." };
  const place = clicked(input, "target");
  if (place === null) return null;
  aim.pointAt({ row: place[0], column: place[1] });
  return { seat, action: aim.cell };
}
