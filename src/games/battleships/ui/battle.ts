/** The two seas side by side, each above its fleet and the shots that fell on it. */

import type { Canvas, Size } from "../../../tui/canvas.ts";
import { cellsWith, copyGrid, groupsWith } from "../../grid.ts";
import type { ScreenContext } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import type { BattleshipsTypes } from "../rules/mod.ts";
import { isSunk, seaOf, shipsAfloat } from "../rules/sea.ts";
import type { BattleshipsView, Cell, Ship, Shot } from "../rules/types.ts";
import { mayFire, volleyLine } from "./captions.ts";
import { type Chart, chartSize, drawChart, LABEL_WIDTH, largestScale } from "./chart.ts";
import { drawFleetList, type FleetList } from "./fleet_list.ts";
import type { Waters } from "./tiles.ts";

type Context = ScreenContext<BattleshipsTypes>;

const NARROWEST_GAP = 2;
/** The rows under the charts: for the fleets, the shots and the status line, or for the pop-up. */
const CAPTION_ROWS = { least: 4, wanted: 5, most: 11 };
const POPUP_ROWS = 6;

interface Panel {
  chart: Pick<Chart, "name" | "title" | "waters" | "active" | "aim" | "events" | "marks">;
  fleet: FleetList;
  /** The latest turn's shots that fell here. */
  shots: readonly Shot[];
}

export function roomForBattle(view: BattleshipsView): Size {
  const { width, height } = chartSize(view, 1);
  return { width: 2 * width + NARROWEST_GAP, height: height + CAPTION_ROWS.least };
}

/** The charts stay where they are when the game ends, and the pop-up takes their captions' place. */
function layOut(room: Size, view: BattleshipsView, count: number): { scale: number; top: number } {
  const scale = largestScale(
    view,
    ({ width, height }) =>
      count * (width + NARROWEST_GAP) - NARROWEST_GAP <= room.width &&
      height + CAPTION_ROWS.wanted <= room.height,
  );
  const spare = room.height - chartSize(view, scale).height - CAPTION_ROWS.most;
  return { scale, top: Math.max(0, spare >> 1) };
}

export function areaUnderCharts(canvas: Canvas, view: BattleshipsView, context: Context): Canvas {
  const { scale, top } = layOut(canvas, view, context.seats.length);
  const y = Math.min(top + chartSize(view, scale).height, canvas.height - POPUP_ROWS);
  return canvas.part(0, y, canvas.width, canvas.height - y);
}

export function drawBattle(
  canvas: Canvas,
  view: BattleshipsView,
  context: Context,
  aim: Cell,
  appearance: Appearance,
): void {
  // In a game for one, nobody fires at the seat's own sea.
  const own = context.seats.length > 1 ? [ownPanel(view, context)] : [];
  drawPanels(canvas, view, context, [...own, targetPanel(view, context, aim)], appearance);
}

/** Each sea as its enemy knows it. */
export function drawPublicBattle(
  canvas: Canvas,
  views: readonly BattleshipsView[],
  context: Context,
  appearance: Appearance,
): void {
  const noAim = { row: 0, column: 0 };
  const panels = views.map((view, seat) => targetPanel(view, { ...context, seat }, noAim));
  drawPanels(canvas, views[0], context, panels.reverse(), appearance);
}

function drawPanels(
  canvas: Canvas,
  view: BattleshipsView,
  context: Context,
  panels: readonly Panel[],
  appearance: Appearance,
): void {
  const { scale, top } = layOut(canvas, view, panels.length);
  const { width, height } = chartSize(view, scale);
  const gap = Math.min(2 * scale + 2, canvas.width - 2 * width);
  const left = (canvas.width - panels.length * (width + gap) + gap) >> 1;
  const isOver = context.outcome !== null;
  panels.forEach(({ chart, fleet, shots }, index) => {
    const area = canvas.part(left + index * (width + gap), top, width, canvas.height - top - 1);
    const whole = { ...chart, lettered: !isOver, lastShot: shots.at(-1) ?? null };
    drawChart(area.part(0, 0, width, height), whole, scale, appearance);
    if (isOver) return;
    const rows = area.height - height;
    const y = height + Number(rows > CAPTION_ROWS.wanted);
    const captions = area.part(LABEL_WIDTH, y, width - LABEL_WIDTH, area.height - y);
    const listRows = drawFleetList(
      captions.part(0, 0, captions.width, captions.height - 1),
      fleet,
      appearance,
    );
    const shotsRow = Math.min(listRows + 1, captions.height - 1);
    captions.centre(shotsRow, ...volleyLine(shots, canvas.theme, captions.width));
  });
}

function ownPanel(view: BattleshipsView, context: Context): Panel {
  const { seats, seat, outcome, events, marks } = context;
  const { rows, columns, own } = view;
  const sea = seaOf(own);
  const [afloat, wrecks] = [shipsAfloat(sea), sea.ships.filter((ship) => isSunk(sea, ship))];
  const hitsOn = (ship: Ship): Cell[] =>
    ship.filter(({ row, column }) => own[row][column] === "hit");
  return {
    chart: {
      name: "own",
      title: seats[seat].here ? `YOU: ${seats[seat].name}` : seats[seat].name,
      waters: watersOf(
        { rows, columns },
        afloat,
        wrecks,
        afloat.flatMap(hitsOn),
        cellsWith(own, "miss"),
      ),
      active: outcome === null && view.layout !== "unconfirmed" && !view.myTurn,
      aim: null,
      events: events.filter((event) => event.seat !== seat),
      marks: marks?.filter((mark) => mark.seat !== seat),
    },
    fleet: {
      afloat: afloat.map((ship) => ({ size: ship.length, hits: hitsOn(ship).length }))
        .sort((a, b) => b.size - a.size),
      sunk: sizesOf(wrecks),
      blocks: cellsWith(own, "ship").length,
      isClassic: view.afloat !== null,
    },
    shots: view.enemyVolley,
  };
}

function targetPanel(view: BattleshipsView, context: Context, aim: Cell): Panel {
  const { rows, columns, target } = view;
  const { seats, seat, outcome, events, marks } = context;
  const [me, enemy] = [seats[seat], seats[1 - seat]];
  const wrecks = groupsWith(target, "sunk");
  const sizes = view.afloat ?? new Array<null>(view.shipsLeft).fill(null);
  return {
    chart: {
      name: "target",
      title: enemy === undefined ? "ENEMY" : me.here ? `ENEMY: ${enemy.name}` : enemy.name,
      waters: watersOf(
        { rows, columns },
        survivorsOf(view),
        wrecks,
        cellsWith(target, "hit"),
        cellsWith(target, "miss"),
      ),
      active: outcome === null && mayFire(view),
      aim: outcome === null && me.here ? aim : null,
      events: events.filter((event) => event.seat === seat),
      marks: marks?.filter((mark) => mark.seat === seat),
    },
    fleet: {
      afloat: sizes.map((size) => ({ size, hits: 0 })),
      sunk: sizesOf(wrecks),
      blocks: view.blocksLeft,
      isClassic: view.afloat !== null,
    },
    shots: view.myVolley,
  };
}

/** The enemy's ships that are afloat, whole, once the view gives them away. */
function survivorsOf({ target, survivors }: BattleshipsView): Ship[] {
  if (survivors === undefined) return [];
  const marks = copyGrid(target);
  for (const { row, column } of survivors) marks[row][column] = "hit";
  return groupsWith(marks, "hit");
}

function watersOf(
  board: Pick<Waters, "rows" | "columns">,
  afloat: readonly Ship[],
  wrecks: readonly Ship[],
  hits: readonly Cell[],
  misses: readonly Cell[],
): Waters {
  const ships = [
    ...afloat.map((cells) => ({ cells, state: "afloat" as const })),
    ...wrecks.map((cells) => ({ cells, state: "sunk" as const })),
  ];
  return { ...board, ships, hits, misses, clashes: [] };
}

function sizesOf(ships: readonly Ship[]): number[] {
  return ships.map((ship) => ship.length).sort((a, b) => b - a);
}
