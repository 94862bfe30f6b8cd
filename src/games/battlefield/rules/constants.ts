import type { Rank, Weapon } from "./types.ts";

/** The ranks, from the lowest to the highest. */
export const RANK_NAMES: readonly Rank[] = ["corporal", "sergeant", "general"];
/** The weapons, from the weakest to the strongest. */
export const WEAPON_NAMES: readonly Weapon[] = ["pistol", "shotgun", "bazooka"];

/** A rank's full health, and the weapons that it may use, best first. */
export const RANKS: Readonly<Record<Rank, { health: number; weapons: readonly Weapon[] }>> = {
  corporal: { health: 1, weapons: ["pistol"] },
  sergeant: { health: 2, weapons: ["shotgun", "pistol"] },
  general: { health: 3, weapons: ["bazooka", "shotgun", "pistol"] },
};

/** `rounds` is a full load, and `points` is for each hit. */
export const WEAPONS: Readonly<Record<Weapon, { damage: number; rounds: number; points: number }>> =
  {
    pistol: { damage: 1, rounds: 3, points: 10 },
    shotgun: { damage: 2, rounds: 2, points: 12 },
    bazooka: { damage: 3, rounds: 2, points: 15 },
  };

/** The share of the enemy's columns that a rank reaches, and how many rows from its own. */
export const REACH: Readonly<Record<Rank, { share: number; rows: number }>> = {
  corporal: { share: 1 / 2, rows: 1 },
  sergeant: { share: 3 / 4, rows: 2 },
  general: { share: 1, rows: Infinity },
};

export interface Level {
  rows: number;
  columns: number;
  /** How many soldiers there are of each rank, in the order of `RANK_NAMES`. */
  army: readonly number[];
  /** How many spares there are of each weapon, in the order of `WEAPON_NAMES`. */
  spares: readonly number[];
}

export const LEVELS: readonly Level[] = [
  { rows: 4, columns: 6, army: [7, 3, 2], spares: [4, 6, 4] },
  { rows: 5, columns: 7, army: [9, 4, 3], spares: [6, 9, 6] },
  { rows: 6, columns: 8, army: [12, 6, 3], spares: [8, 12, 8] },
  { rows: 7, columns: 9, army: [15, 7, 4], spares: [10, 16, 10] },
  { rows: 8, columns: 10, army: [19, 9, 5], spares: [13, 20, 13] },
];

/** How many of the latest shots a view holds. */
export const SHOTS_KEPT = 6;

export function fullHealth({ army }: Level): number {
  return RANK_NAMES.reduce((sum, rank, index) => sum + army[index] * RANKS[rank].health, 0);
}
