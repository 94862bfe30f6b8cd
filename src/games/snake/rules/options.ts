import { Refusal } from "../../../core/refusal.ts";
import { findWord, readInteger } from "../../../core/settings.ts";
import { quote } from "../../../core/wording.ts";
import { defineOptions, integerFrom, oneOf, type OptionSet } from "../../../engine/options.ts";
import { APPLE_RULES, type AppleRule } from "./apples.ts";

export const MIN_SIDE = 6;
export const MAX_SIDE = 200;
/** Steps a second, for speeds 1 to 5. */
export const SPEEDS: readonly number[] = [5, 7.5, 10, 15, 20];

export interface BoardSize {
  width: number;
  height: number;
}

export interface Options {
  size: BoardSize;
  dualSize: BoardSize;
  /** From 1. */
  speed: number;
  apples: AppleRule;
  /** Null: a duel of bots gets the usual limit, and a bot alone none. */
  steps: number | null;
}

export const options: OptionSet<Options> = defineOptions<Options>({
  size: {
    about: "the board for one snake, WxH from 6x6 to 200x200",
    initial: "40x40",
    read: readSize,
    appliesTo: "alone",
  },
  dualSize: {
    about: "the board for two snakes or more",
    initial: "80x40",
    read: readSize,
    appliesTo: "together",
  },
  speed: {
    about: "1 to 5: 5, 7.5, 10, 15 or 20 steps a second",
    initial: "3",
    read: integerFrom(1, SPEEDS.length),
  },
  apples: {
    about: "where apples appear: reachable or anywhere",
    initial: "reachable",
    read: oneOf(APPLE_RULES),
  },
  steps: {
    about: "the step limit for bots; auto is 5000 in a duel and none alone",
    initial: "auto",
    read: (name, text) => findWord(text, ["auto"]) ? null : readInteger(name, text, 1, 1e9),
  },
});

function readSize(name: string, text: string): BoardSize {
  const sides = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text)?.slice(1).map(Number);
  if (sides?.every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) {
    return { width: sides[0], height: sides[1] };
  }
  throw new Refusal(
    `${name} must be WxH, from ${MIN_SIDE}x${MIN_SIDE} to ${MAX_SIDE}x${MAX_SIDE}, ` +
      `not ${quote(text)}`,
  );
}

const STANDARD_SIDE = 40;

/** Boards under the standard size, and other apple rules, are practice. */
export function rankingTable({ size: { width, height }, speed, apples }: Options): string | null {
  const practice = Math.min(width, height) < STANDARD_SIDE || apples !== "reachable";
  return practice ? null : `${width}x${height}, speed ${speed}`;
}
