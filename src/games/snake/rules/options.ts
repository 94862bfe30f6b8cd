import { findWord, readInteger, readSize } from "../../../core/settings.ts";
import {
  defineOptions,
  integerFrom,
  integerOr,
  oneOf,
  type OptionSet,
  switchOption,
} from "../../../engine/options.ts";
import { STAGE_COUNT, stageAt } from "../journey/mod.ts";
import type { Stage } from "../journey/stage.ts";
import { APPLE_RULES, type AppleRule } from "./apples.ts";
import { MAX_SIDE } from "./grid.ts";
import { type Level, levelOption } from "./level.ts";
import type { TailRule } from "./types.ts";

const MIN_SIDE = 6;
export const EDGE_RULES = ["wall", "wrap"] as const;
export const TAIL_RULES: readonly TailRule[] = ["leaves", "solid"];
/** Steps a second, for speeds 1 to 5. */
export const SPEEDS: readonly number[] = [5, 7.5, 10, 15, 20];

export interface BoardSize {
  width: number;
  height: number;
}

export interface Options {
  size: BoardSize;
  dualSize: BoardSize;
  /** The speed's position in `SPEEDS`, counted from 1. */
  speed: number;
  apples: AppleRule;
  /** The step limit. With null, bots with rivals get the usual limit, and a bot alone gets none. */
  steps: number | null;
  /** The level, or null for the empty board. Its size replaces `size` and `dualSize`. */
  level: Level | null;
  edges: typeof EDGE_RULES[number];
  tail: TailRule;
  portals: boolean;
  golden: boolean;
  poison: boolean;
  growth: boolean;
  speedUp: boolean;
  rival: boolean;
  /** The score that opens the exit, or null for a game without one. */
  exit: number | null;
  /** A stage of the journey, which sets every other option but `steps`. */
  stage: Stage | null;
  /** One round of a brawl, which sets every other option but `speed` and `steps`. */
  brawl: boolean;
}

export const options: OptionSet<Options> = defineOptions<Options>({
  size: {
    about: "the board for one snake, WxH from 6x6 to 200x200",
    initial: "40x40",
    read: readBoardSize,
    appliesTo: "alone",
  },
  dualSize: {
    about: "the board for two snakes or more",
    initial: "80x40",
    read: readBoardSize,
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
    about: "the step limit for bots; auto is 5000 with rivals and none alone",
    initial: "auto",
    read: integerOr("auto", 1, 1e9),
  },
  level: levelOption,
  edges: {
    about: "wall, or wrap: out at one edge is in at the opposite one",
    initial: "wall",
    read: oneOf(EDGE_RULES),
  },
  tail: {
    about: "leaves, or solid: the cell that a tail is leaving kills",
    initial: "leaves",
    read: oneOf(TAIL_RULES),
  },
  portals: switchOption("on: a head that enters one ring comes out of its twin"),
  golden: switchOption("on: a golden apple is worth three, but does not wait"),
  poison: switchOption("on: each meal drops poison, which costs two apples"),
  growth: switchOption("on: a wall grows where an apple was eaten"),
  speedUp: switchOption("on: each apple makes the game faster"),
  rival: switchOption("on: a snake that the rules steer steals apples"),
  exit: {
    about: "none, or the score that opens an exit to leave by",
    initial: "none",
    read: integerOr("none", 1, MAX_SIDE ** 2),
  },
  stage: {
    about: `none, or a stage of the journey from 1 to ${STAGE_COUNT}, which sets the other options`,
    initial: "none",
    read: (name, text) =>
      findWord(text, ["none"]) ? null : stageAt(readInteger(name, text, 1, STAGE_COUNT)),
  },
  brawl: switchOption(
    "on: one round of a brawl, for 2 to 8, which sets the other options but speed",
  ),
}, (chosen) => {
  if (chosen.brawl) return { ...chosen, ...OPTIONS_OF_BRAWL };
  return chosen.stage === null ? chosen : { ...chosen, ...optionsOfStage(chosen.stage) };
});

const OPTIONS_OF_BRAWL: Partial<Options> = {
  apples: "reachable",
  level: null,
  edges: "wall",
  tail: "leaves",
  portals: false,
  golden: false,
  poison: false,
  growth: false,
  speedUp: false,
  rival: false,
  exit: null,
  stage: null,
};

function optionsOfStage({ has = [], speed = 1, apples, portals, poison }: Stage): Partial<Options> {
  return {
    speed,
    // With this rule the apples hardly depend on the route, so a route can be learnt and raced.
    apples: "anywhere",
    level: null,
    edges: has.includes("wrap") ? "wrap" : "wall",
    tail: "leaves",
    portals: portals.length > 0,
    golden: has.includes("golden"),
    poison: poison.length > 0,
    growth: has.includes("growth"),
    speedUp: has.includes("speedUp"),
    rival: has.includes("rival"),
    exit: apples,
  };
}

export function hasTwists(
  { portals, golden, poison, growth, speedUp, rival, exit, brawl }: Options,
): boolean {
  return portals || golden || poison || growth || speedUp || rival || brawl || exit !== null;
}

function readBoardSize(name: string, text: string): BoardSize {
  return readSize(name, text, MIN_SIDE, MAX_SIDE);
}

const STANDARD_SIDE = 40;

/** Returns a game's ranking table, or null for practice: a small board, a twist or other apples. */
export function rankingTable(chosen: Options): string | null {
  const { size, speed, apples, level, edges, tail } = chosen;
  const isSmall = level === null && Math.min(size.width, size.height) < STANDARD_SIDE;
  if (isSmall || hasTwists(chosen) || apples !== "reachable") return null;
  return [
    level?.id ?? `${size.width}x${size.height}`,
    ...(edges === "wrap" ? ["wrap"] : []),
    ...(tail === "solid" ? ["solid tail"] : []),
    `speed ${speed}`,
  ].join(", ");
}
