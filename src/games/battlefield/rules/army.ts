import type { Random } from "../../../core/random.ts";
import { filledGrid } from "../../grid.ts";
import { canFire, isOpen, reaches } from "./reach.ts";
import { type Level, RANK_NAMES, RANKS, WEAPON_NAMES, WEAPONS } from "./constants.ts";
import type { Arsenal, CellStatus, Soldier, Tally, Weapon } from "./types.ts";

/** One side in one level. */
export interface Army {
  soldiers: Soldier[];
  arsenal: Arsenal;
  /** What the enemy knows of each cell of this side's area, under the name that saves use. */
  marks: CellStatus[][];
  points: number;
}

export function deployArmy({ rows, columns, army, spares }: Level, random: Random): Army {
  const cells = random.shuffle(Array.from({ length: rows * columns }, (_, cell) => cell));
  const ranks = RANK_NAMES.flatMap((rank, index) =>
    Array.from({ length: army[index] }, () => rank)
  );
  const soldiers = ranks.map((rank, index): Soldier => {
    const place = { row: Math.floor(cells[index] / columns), column: cells[index] % columns };
    const { health, weapons: [weapon] } = RANKS[rank];
    return { place, rank, health, weapon, rounds: WEAPONS[weapon].rounds };
  });
  const [pistol, shotgun, bazooka] = WEAPON_NAMES.map((weapon, index): number[] =>
    Array(spares[index]).fill(WEAPONS[weapon].rounds)
  );
  const marks = filledGrid<CellStatus>({ rows, columns }, "unexplored");
  return { soldiers, arsenal: { pistol, shotgun, bazooka }, marks, points: 0 };
}

/** Hands `soldier` the fullest spare `weapon`. The old one goes back, unless it is empty. */
export function swap(arsenal: Arsenal, soldier: Soldier, weapon: Weapon): void {
  const rounds = arsenal[weapon].shift()!;
  if (soldier.rounds > 0) {
    arsenal[soldier.weapon].push(soldier.rounds);
    arsenal[soldier.weapon].sort((a, b) => b - a);
  }
  soldier.weapon = weapon;
  soldier.rounds = rounds;
}

/** Gives a living soldier whose weapon is empty the best spare that its rank may use. */
export function rearm(arsenal: Arsenal, soldier: Soldier): void {
  if (soldier.health === 0 || soldier.rounds > 0) return;
  const best = RANKS[soldier.rank].weapons.find((weapon) => arsenal[weapon].length > 0);
  if (best !== undefined) swap(arsenal, soldier, best);
}

export function mustPass({ soldiers }: Army, { marks }: Army): boolean {
  const board = { columns: marks[0].length };
  // The highest ranks come last, and they are the likeliest to reach something.
  return soldiers.findLastIndex((soldier) =>
    canFire(soldier) &&
    marks.some((line, row) =>
      line.some((status, column) => isOpen(status) && reaches(board, soldier, { row, column }))
    )
  ) < 0;
}

export function isWipedOut({ soldiers }: Army): boolean {
  return soldiers.every(({ health }) => health === 0);
}

/** Returns the status that a soldier's cell must have. */
export function statusOf({ health, rank }: Soldier): CellStatus {
  return health === 0 ? "killed" : health < RANKS[rank].health ? "wounded" : "unexplored";
}

export function talliesOf(armies: readonly Army[]): Tally[] {
  return armies.map((army, seat) => {
    const passes = mustPass(army, armies[1 - seat]);
    const tally = { points: army.points, health: 0, dead: 0, wounded: 0, passes };
    for (const soldier of army.soldiers) {
      const status = statusOf(soldier);
      tally.health += soldier.health;
      if (status === "killed") tally.dead++;
      if (status === "wounded") tally.wounded++;
    }
    return tally;
  });
}
