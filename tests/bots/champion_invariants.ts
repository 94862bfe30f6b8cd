/** The invariants in bots/_champion/README.md, written out apart from the bot's own tables. */

import { DIRECTIONS, nextCell } from "botcade/snake";

export function isOneWay({ x, y }, move: string) {
  return move === (y % 2 === 0 ? "right" : "left") || move === (x % 2 === 0 ? "up" : "down");
}

/** Whether the spare cells last until no cell is shut in. The board has two even sides. */
export function hasSpareCells({ width, height, me }) {
  const body = me.body.map(({ x, y }) => y * width + x).reverse();
  const exits = (from: number) => {
    const cell = { x: from % width, y: Math.floor(from / width) };
    return DIRECTIONS.filter((move) => isOneWay(cell, move)).map((move) => nextCell(cell, move))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height)
      .map(({ x, y }) => y * width + x);
  };
  const seen = new Set<number>(body);
  const unseenExits = (from: number) => exits(from).filter((to) => !seen.has(to));
  /** The steps from `start` to each unseen cell in its reach, nearest first. */
  const flood = (start: number) => {
    const steps = new Map([[start, 0]]);
    for (const [from, count] of steps) {
      for (const to of unseenExits(from)) {
        seen.add(to);
        steps.set(to, count + 1);
      }
    }
    return steps;
  };

  let fork = body.at(-1);
  while (unseenExits(fork).length === 1) seen.add(fork = unseenExits(fork)[0]);
  const inReach = flood(fork);
  const [, toTail] = [...inReach].find(([cell]) => exits(cell).includes(body[0]))!;
  let spare = inReach.size - 1 - toTail;
  for (let left = 0; seen.size < width * height; left++) {
    // What lies beside this cell of the body opens when the tail has left it and the next one.
    if (spare < left + 2) return false;
    spare += flood(body[left]).size - 1;
  }
  return true;
}
