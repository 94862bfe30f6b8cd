import type { Random } from "../../../core/random.ts";
import { defineOptions, integerFrom } from "../../../engine/options.ts";
import type { Outcome, Seat } from "../../../engine/outcome.ts";
import type { GameRules } from "../../../engine/rules.ts";
import { copyGrid } from "../../grid.ts";
import { saveWithGenerator } from "../../saved.ts";
import {
  type Army,
  deployArmy,
  isWipedOut,
  mustPass,
  rearm,
  statusOf,
  swap,
  talliesOf,
} from "./army.ts";
import { legalAttacks, whyIllegal } from "./legality.ts";
import { isOpen, reaches, soldierAt } from "./reach.ts";
import { parseAction, parseSaved } from "./saved.ts";
import { leader, verdict, warPoints } from "./standing.ts";
import { LEVELS, RANK_NAMES, SHOTS_KEPT, WEAPONS } from "./constants.ts";
import type {
  Action,
  Attack,
  BattlefieldEvent,
  BattlefieldView,
  Cell,
  Shot,
  Soldier,
} from "./types.ts";
import type { War } from "./war.ts";

interface Options {
  levels: number;
}

type State = War & Options;

export interface BattlefieldTypes {
  id: "battlefield";
  hasSecrets: true;
  options: Options;
  state: State;
  action: Action;
  view: BattlefieldView;
  event: BattlefieldEvent;
}

export const rules: GameRules<BattlefieldTypes> = {
  id: "battlefield",
  seats: [2],
  options: defineOptions<Options>({
    levels: {
      about: `how many levels the war has, 1 to ${LEVELS.length}`,
      initial: String(LEVELS.length),
      read: integerFrom(1, LEVELS.length),
    },
  }),
  start: ({ options: { levels }, random }) => ({
    ...opening(1, random),
    results: [],
    step: 0,
    random,
    levels,
  }),
  toAct: (state) => [state.turn],
  view,
  parseAction,
  whyIllegal,
  actions: (state, seat) => legalAttacks(view(state, seat)),
  play(state: State, actions: readonly (Action | null)[]): BattlefieldEvent[] {
    const action = actions[state.turn]!;
    state.step++;
    if (!("personOnly" in action)) return playAttack(state, action);
    state.endedEarly = true;
    return [];
  },
  steps: (state) => state.step,
  scores,
  outcome(state: State): Outcome | null {
    if (!isOver(state)) return null;
    const outcome = verdict(state.results, scores(state));
    return state.endedEarly ? { ...outcome, end: "decided" } : outcome;
  },
  save: ({ levels: _option, ...war }) => saveWithGenerator(war),
  load: (raw, { levels }) => ({ ...parseSaved(raw, levels), levels }),
};

function opening(
  level: number,
  random: Random,
): Pick<State, "level" | "armies" | "turn" | "shots"> {
  const armies = [0, 1].map(() => deployArmy(LEVELS[level - 1], random));
  return { level, armies, turn: (level - 1) % 2, shots: [] };
}

function isOver({ results, levels, endedEarly }: State): boolean {
  return results.length === levels || endedEarly === true;
}

function scores(state: State): number[] {
  return warPoints(state.results, isOver(state) ? null : state.armies);
}

function view(state: State, seat: Seat): BattlefieldView {
  const { level, levels, armies, shots, results } = state;
  const { rows, columns } = LEVELS[level - 1];
  const { soldiers, arsenal: { pistol, shotgun, bazooka }, marks } = armies[seat];
  return {
    seat,
    toMove: isOver(state) ? null : state.turn,
    level,
    levels,
    rows,
    columns,
    soldiers: soldiers.map((soldier) => ({ ...soldier, place: { ...soldier.place } })),
    arsenal: { pistol: [...pistol], shotgun: [...shotgun], bazooka: [...bazooka] },
    target: copyGrid(armies[1 - seat].marks),
    own: copyGrid(marks),
    points: scores(state)[seat],
    tallies: talliesOf(armies),
    shots: shots.map(copyShot),
    results: results.map((result) => ({
      ...result,
      tallies: result.tallies.map((tally) => ({ ...tally })),
      lastShot: copyShot(result.lastShot),
    })),
  };
}

function copyShot(shot: Shot): Shot {
  return { ...shot, to: { ...shot.to } };
}

function playAttack(state: State, attack: Attack): BattlefieldEvent[] {
  const { turn: seat, level, armies } = state;
  const statusBefore = armies[1 - seat].marks[attack.to.row][attack.to.column];
  const struck = soldierAt(armies[1 - seat].soldiers, attack.to);
  const healthBefore = struck?.health ?? 0;
  const shot = fire(state, attack);
  const harm = healthBefore - (struck?.health ?? 0);
  state.shots = [...state.shots, shot].slice(-SHOTS_KEPT);
  return [
    { type: "fired", onlyFor: seat, from: attack.from },
    { type: "shot", level, statusBefore, harm, ...copyShot(shot) },
    ...(passTurn(state) ? [] : endLevel(state, shot)),
  ];
}

function fire({ armies, turn, level }: State, { from, to, weapon }: Attack): Shot {
  const army = armies[turn];
  const shooter = soldierAt(army.soldiers, from)!;
  if (weapon !== undefined && weapon !== shooter.weapon) swap(army.arsenal, shooter, weapon);
  const effect = strike(shooter, armies[1 - turn], to, level);
  const shot = { seat: turn, rank: shooter.rank, weapon: shooter.weapon, to, ...effect };
  army.points += shot.points;
  shooter.rounds--;
  rearm(army.arsenal, shooter);
  // A swap may have put back a weapon that someone had gone without.
  if (weapon !== undefined) army.soldiers.forEach((soldier) => rearm(army.arsenal, soldier));
  return shot;
}

type Effect = Pick<Shot, "result" | "victim" | "points" | "bonus">;

function strike(shooter: Soldier, { marks, soldiers }: Army, to: Cell, level: number): Effect {
  const wasted = (result: Shot["result"]): Effect => ({
    result,
    victim: null,
    points: 0,
    bonus: 0,
  });
  if (!reaches(LEVELS[level - 1], shooter, to)) return wasted("out of reach");
  if (!isOpen(marks[to.row][to.column])) return wasted("blasted");
  const struck = soldierAt(soldiers, to);
  if (struck === undefined) {
    marks[to.row][to.column] = "empty";
    return wasted("miss");
  }
  const { damage, points } = WEAPONS[shooter.weapon];
  struck.health = Math.max(0, struck.health - damage);
  marks[to.row][to.column] = statusOf(struck);
  if (struck.health > 0) return { result: "hit", victim: null, points, bonus: 0 };
  const bonus = RANK_NAMES.indexOf(struck.rank) > RANK_NAMES.indexOf(shooter.rank) ? 2 * level : 0;
  return { result: "kill", victim: struck.rank, points: points + bonus, bonus };
}

/** Gives the turn to whoever can use it. Returns false if the level is over instead. */
function passTurn(state: State): boolean {
  const { armies, turn } = state;
  const next = [1 - turn, turn].find((seat) => !mustPass(armies[seat], armies[1 - seat]));
  if (next === undefined || isWipedOut(armies[1 - turn])) return false;
  state.turn = next;
  return true;
}

/** Notes who took the level, and opens the next one if there is one. */
function endLevel(state: State, lastShot: Shot): BattlefieldEvent[] {
  const { armies, turn, level } = state;
  const lastViews = [0, 1].map((seat): BattlefieldEvent => (
    { type: "last view", onlyFor: seat, view: { ...view(state, seat), toMove: null } }
  ));
  const wipeout = isWipedOut(armies[1 - turn]);
  const winner = wipeout ? turn : leader(armies.map(({ points }) => points));
  const end = wipeout ? "wipeout" : "stalemate";
  state.results = [...state.results, { winner, end, tallies: talliesOf(armies), lastShot }];
  if (!isOver(state)) Object.assign(state, opening(level + 1, state.random));
  return [...lastViews, { type: "level ended", level, winner }];
}
