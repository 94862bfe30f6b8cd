import type { Cell } from "../../grid.ts";

export type Rank = "corporal" | "sergeant" | "general";
export type Weapon = "pistol" | "shotgun" | "bazooka";

/** What shots have shown of a cell. */
export type CellStatus = "unexplored" | "empty" | "wounded" | "killed";

/** Column 0 is the front line. */
export type { Cell };

export interface Soldier {
  readonly place: Cell;
  readonly rank: Rank;
  /** 0 when dead. */
  health: number;
  weapon: Weapon;
  rounds: number;
}

/** The rounds in each spare weapon, fullest first. */
export type Arsenal = Record<Weapon, number[]>;

export interface Attack {
  from: Cell;
  to: Cell;
  /** The soldier swaps to this weapon before firing. */
  weapon?: Weapon;
}

/** The action that ends a war which is already decided. Only a person may play it. */
export interface EndWar {
  personOnly: "end war";
}

export type Action = Attack | EndWar;

/** A shot as both sides know it, so it does not say where it came from. */
export interface Shot {
  seat: number;
  rank: Rank;
  weapon: Weapon;
  to: Cell;
  result: "out of reach" | "blasted" | "miss" | "hit" | "kill";
  /** The rank of whoever was killed. */
  victim: Rank | null;
  /** The points that the shot earned, including `bonus`. */
  points: number;
  bonus: number;
}

/** What both sides know of one army in one level. */
export interface Tally {
  points: number;
  health: number;
  dead: number;
  wounded: number;
  /** Whether the army must pass, since no soldier with a round reaches an open cell. */
  passes: boolean;
}

export interface LevelResult {
  /** The seat that took the level, or null if it was drawn. */
  winner: number | null;
  end: "wipeout" | "stalemate";
  /** Each seat's tally at the end of the level. */
  tallies: Tally[];
  lastShot: Shot;
}

export interface BattlefieldView {
  seat: number;
  /** The seat that fires next, or null when the war is over. */
  toMove: number | null;
  /** The current level, from 1 to `levels`. */
  level: number;
  /** How many levels the war has. */
  levels: number;
  rows: number;
  columns: number;
  /** Your own soldiers, including the dead. */
  soldiers: readonly Soldier[];
  arsenal: Arsenal;
  /** The enemy's area, by row and column. */
  target: readonly (readonly CellStatus[])[];
  /** Your area as the enemy knows it. */
  own: readonly (readonly CellStatus[])[];
  /** Your points in the whole war. */
  points: number;
  /** This level's tallies, by seat. */
  tallies: readonly Tally[];
  /** The latest few shots of this level, oldest first. */
  shots: readonly Shot[];
  /** The levels that have ended. */
  results: readonly LevelResult[];
}

export type BattlefieldEvent =
  /** Where a shot came from is a secret, so it is told to its own side alone. */
  | { type: "fired"; onlyFor: number; from: Cell }
  /** `statusBefore` is what the target's cell showed until now, and `harm` the health taken. */
  | { type: "shot"; level: number; statusBefore: CellStatus; harm: number } & Shot
  /** A level as its last shot left it. The same step begins the next one. */
  | { type: "last view"; onlyFor: number; view: BattlefieldView }
  | { type: "level ended"; level: number; winner: number | null };
