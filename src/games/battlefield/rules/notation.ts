import type { Cell, Rank } from "./types.ts";

export function cellName({ row, column }: Cell): string {
  return `${row},${column}`;
}

export function rankName(rank: Rank): string {
  return rank[0].toUpperCase() + rank.slice(1);
}
