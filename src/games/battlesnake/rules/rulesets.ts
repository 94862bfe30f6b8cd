import {
  eliminateCollided,
  eliminateStarvedAndOutside,
  feed,
  hazardDamage,
  hunger,
  move,
  type Phase,
  refillAndGrow,
  removeFood,
  shrinkSafeArea,
  wrapHeads,
} from "./phases.ts";
import { comingTrails, layTrails, leavesTrails } from "./maps.ts";
import type { Position, Turn } from "./position.ts";

const AFTER_MOVING = [hunger, hazardDamage, feed, eliminateStarvedAndOutside, eliminateCollided];
const CONSTRICT = [removeFood, refillAndGrow];

/** `solo` differs from `standard` only in its end: it goes on until no snake is left. */
const RULESETS = {
  standard: [move, ...AFTER_MOVING],
  solo: [move, ...AFTER_MOVING],
  royale: [move, ...AFTER_MOVING, shrinkSafeArea],
  constrictor: [move, ...AFTER_MOVING, ...CONSTRICT],
  wrapped: [move, wrapHeads, ...AFTER_MOVING],
  wrapped_constrictor: [move, wrapHeads, ...AFTER_MOVING, ...CONSTRICT],
} satisfies Record<string, readonly Phase[]>;

export type RulesetName = keyof typeof RULESETS;
export const RULESET_NAMES = Object.keys(RULESETS) as RulesetName[];

/**
 * Returns the ruleset of that name. As in the official engine, an unknown name means `standard`.
 */
export function rulesetNamed(name: string): RulesetName {
  return Object.hasOwn(RULESETS, name) ? name as RulesetName : "standard";
}

function phasesOf(name: string): readonly Phase[] {
  return RULESETS[rulesetNamed(name)];
}

export function wraps(ruleset: string): boolean {
  return phasesOf(ruleset).includes(wrapHeads);
}

export function shrinks(ruleset: string): boolean {
  return phasesOf(ruleset).includes(shrinkSafeArea);
}

export function constricts(ruleset: string): boolean {
  return phasesOf(ruleset).includes(removeFood);
}

/** Plays one turn, without adding new food. */
export function playTurn(ruleset: string, map: string, position: Position, turn: Turn): void {
  const trails = leavesTrails(map) ? comingTrails(position) : null;
  for (const phase of phasesOf(ruleset)) phase(position, turn);
  if (trails !== null) layTrails(position, trails);
  position.turn++;
}
