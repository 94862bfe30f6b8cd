import {
  type BattleshipsView,
  type Cell,
  cellsWith,
  type Judgement,
  neighbours,
  openCells,
} from "botcade/battleships";

/** Cells are numbered row by row. */
type Ship = number[];

/** In a fleet of any shapes, about this share of the cells beside a hit hold more of its ship. */
const FREE_SHIP_GOES_ON = 0.45;

/** Rates every shot by its odds of a hit. Each ship is taken to lie independently of the others. */
export function judge(view: BattleshipsView): Judgement<Cell>[] {
  const sea = new Sea(view);
  const odds = view.afloat === null
    ? freeFleetOdds(sea, view.blocksLeft)
    : classicOdds(sea, view.afloat);
  return cellsWith(view.target, "unknown")
    .map((cell) => ({ action: cell, value: Math.min(1, odds[sea.numberOf(cell)]) }));
}

class Sea {
  readonly area: number;
  /** The cells that could hold a ship and have not been shot at. */
  readonly open: Set<number>;
  readonly hits: Set<number>;
  /** The hits, in groups that share sides. Each group is part of one ship. */
  readonly wounds: Ship[] = [];

  constructor(readonly view: BattleshipsView) {
    this.area = view.rows * view.columns;
    this.open = new Set(openCells(view).map(this.numberOf));
    this.hits = new Set(cellsWith(view.target, "hit").map(this.numberOf));
    const left = new Set(this.hits);
    for (const first of left) {
      const wound = [first];
      left.delete(first);
      for (const cell of wound) {
        wound.push(...this.beside(cell).filter((next) => left.delete(next)));
      }
      this.wounds.push(wound);
    }
  }

  readonly numberOf = ({ row, column }: Cell): number => row * this.view.columns + column;

  readonly beside = (cell: number): number[] => {
    const { columns } = this.view;
    return neighbours(this.view, { row: Math.floor(cell / columns), column: cell % columns })
      .map(this.numberOf);
  };

  /** Every way in which a straight ship of `size` could still be afloat. Ships share no side. */
  placements(size: number): Ship[] {
    const { rows, columns } = this.view;
    const ships: Ship[] = [];
    for (let first = 0; first < this.area; first++) {
      const along = (stride: number): Ship =>
        Array.from({ length: size }, (_, index) => first + index * stride);
      if (first % columns + size <= columns) ships.push(along(1));
      if (size > 1 && first + (size - 1) * columns < rows * columns) ships.push(along(columns));
    }
    const { open, hits } = this;
    return ships.filter((ship) =>
      ship.every((cell) => open.has(cell) || hits.has(cell)) &&
      ship.some((cell) => open.has(cell)) &&
      (hits.size === 0 ||
        ship.flatMap(this.beside).every((cell) => !hits.has(cell) || ship.includes(cell)))
    );
  }
}

function classicOdds(sea: Sea, afloat: readonly number[]): Float64Array {
  const placements = afloat.map((size) => sea.placements(size));
  const unhit = placements.map((ships) =>
    ships.filter((ship) => !ship.some((at) => sea.hits.has(at)))
  );
  const odds = new Float64Array(sea.area);
  /** For each ship, the chance that it is none of the wounded. */
  const isHidden = afloat.map(() => 1);
  for (const [hit] of sea.wounds) {
    const covering = placements.map((ships) => ships.filter((ship) => ship.includes(hit)));
    // A ship with few other places to lie in is the likelier to lie here.
    const weights = unhit.map((ships) => 1 / (ships.length + 0.01));
    const total = covering.reduce((sum, ships, index) => sum + ships.length * weights[index], 0);
    const share = new Float64Array(sea.area);
    covering.forEach((ships, index) => {
      for (const cell of ships.flat()) share[cell] += weights[index] / total;
      isHidden[index] = Math.max(0, isHidden[index] - ships.length * weights[index] / total);
    });
    share.forEach((chance, cell) => odds[cell] += (1 - odds[cell]) * chance);
  }
  unhit.forEach((ships, index) => {
    for (const cell of ships.flat()) odds[cell] += isHidden[index] / ships.length;
  });
  return odds;
}

/** Ships of any shape cannot be counted. A wounded one must go on in one of the cells beside it. */
function freeFleetOdds(sea: Sea, blocksLeft: number): Float64Array {
  const odds = new Float64Array(sea.area);
  const anywhere = blocksLeft / sea.open.size;
  for (const cell of sea.open) odds[cell] = anywhere;
  for (const wound of sea.wounds) {
    const border = new Set(wound.flatMap(sea.beside)).intersection(sea.open);
    const chance = FREE_SHIP_GOES_ON / (1 - (1 - FREE_SHIP_GOES_ON) ** border.size);
    for (const cell of border) odds[cell] = Math.max(odds[cell], chance);
  }
  return odds;
}
