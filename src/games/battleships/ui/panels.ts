/** Turns a view into what the screen shows of each sea. */

import { counted } from "../../../core/wording.ts";
import { cellsWith, copyGrid, groupsWith } from "../../grid.ts";
import type { ScreenContext } from "../../screen.ts";
import type { BattleshipsTypes } from "../rules/mod.ts";
import { isSunk, seaOf, shipsAfloat } from "../rules/sea.ts";
import type { BattleshipsView, Cell, Ship, Shot } from "../rules/types.ts";
import { mayFire } from "./captions.ts";
import type { Chart } from "./chart.ts";
import type { FleetList } from "./fleet_list.ts";
import type { Waters } from "./tiles.ts";

type Context = ScreenContext<BattleshipsTypes>;

/** One sea's chart, and what is listed under it. */
export interface Panel extends Omit<Chart, "lettered" | "lastShot"> {
  fleet: FleetList;
  /** The shots of the latest turn that fell on this sea. */
  shots: readonly Shot[];
}

/** Returns a seat's panels. In a game for one nobody fires at its own sea, so that is left out. */
export function panelsOf(view: BattleshipsView, context: Context, aim: Cell): Panel[] {
  const own = context.seats.length > 1 ? [ownPanel(view, context)] : [];
  return [...own, targetPanel(view, context, aim)];
}

/** Returns a spectator's panels, which show each sea as its enemy knows it. */
export function publicPanelsOf(views: readonly BattleshipsView[], context: Context): Panel[] {
  return views.map((view, seat) => targetPanel(view, { ...context, seat }, null)).reverse();
}

function ownPanel(view: BattleshipsView, { seats, seat, outcome, events, marks }: Context): Panel {
  const { rows, columns, own } = view;
  const sea = seaOf(own);
  const [afloat, wrecks] = [shipsAfloat(sea), sea.ships.filter((ship) => isSunk(sea, ship))];
  const hitsOn = (ship: Ship): number =>
    ship.filter(({ row, column }) => own[row][column] === "hit").length;
  return {
    name: "own",
    title: seats[seat].here ? `YOU: ${seats[seat].name}` : seats[seat].name,
    waters: { rows, columns, cells: own, ships: shipsOf(afloat, wrecks) },
    active: outcome === null && view.layout !== "unconfirmed" && !view.myTurn,
    aim: null,
    events: events.filter((event) => event.seat !== seat),
    marks: marks?.filter((mark) => mark.seat !== seat),
    fleet: {
      afloat: afloat.map((ship) => ({ size: ship.length, hits: hitsOn(ship) }))
        .sort((a, b) => b.size - a.size),
      sunk: sizesOf(wrecks),
      blocks: cellsWith(own, "ship").length,
      isClassic: view.afloat !== null,
    },
    shots: view.enemyVolley,
  };
}

function targetPanel(view: BattleshipsView, context: Context, aim: Cell | null): Panel {
  const { rows, columns, target } = view;
  const { seats, seat, outcome, events, marks } = context;
  const [me, enemy] = [seats[seat], seats[1 - seat]];
  const wrecks = groupsWith(target, "sunk");
  const sizes = view.afloat ?? new Array<null>(view.shipsLeft).fill(null);
  return {
    name: "target",
    title: enemy === undefined ? titleAlone(view) : me.here ? `ENEMY: ${enemy.name}` : enemy.name,
    waters: { rows, columns, cells: target, ships: shipsOf(survivorsOf(view), wrecks) },
    active: outcome === null && mayFire(view),
    aim: outcome === null && me.here ? aim : null,
    events: events.filter((event) => event.seat === seat),
    marks: marks?.filter((mark) => mark.seat === seat),
    fleet: {
      afloat: sizes.map((size) => ({ size, hits: 0 })),
      sunk: sizesOf(wrecks),
      blocks: view.blocksLeft,
      isClassic: view.afloat !== null,
    },
    shots: view.myVolley,
  };
}

/** Returns the title for a player alone. It counts the shots, since the aim is to need few. */
function titleAlone({ target }: BattleshipsView): string {
  const shots = cellsWith(target, "miss", "hit", "sunk").length;
  return shots === 0 ? "ENEMY" : `ENEMY: ${counted(shots, "shot")}`;
}

/** Returns the enemy's ships that are still afloat. The view gives them away only at the end. */
function survivorsOf({ target, survivors }: BattleshipsView): Ship[] {
  if (survivors === undefined) return [];
  const cells = copyGrid(target);
  for (const { row, column } of survivors) cells[row][column] = "hit";
  return groupsWith(cells, "hit");
}

function shipsOf(afloat: readonly Ship[], wrecks: readonly Ship[]): Waters["ships"] {
  return [
    ...afloat.map((cells) => ({ cells, state: "afloat" as const })),
    ...wrecks.map((cells) => ({ cells, state: "sunk" as const })),
  ];
}

function sizesOf(ships: readonly Ship[]): number[] {
  return ships.map((ship) => ship.length).sort((a, b) => b - a);
}
