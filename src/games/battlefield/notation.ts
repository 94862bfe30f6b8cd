import type { Cell, Rank } from "./types.ts";

export function cellName({ row, column }: Cell): string {
  return `${row},${column}`;
}

export function rankName(rank: Rank): string {
  return rank[0].toUpperCase() + rank.slice(1);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
