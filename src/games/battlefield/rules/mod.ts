import { Random } from "../../../core/random.ts";
import { defineOptions } from "../../../engine/options.ts";
import type { Outcome, Seat } from "../../../engine/outcome.ts";
import type { Rules } from "../../../engine/rules.ts";
import { copyGrid } from "../../grid.ts";
import { type Army, isWipedOut, markOf, muster, mustPass, rearm, swap, talliesOf } from "./army.ts";
import { legalAttacks, whyIllegal } from "./legality.ts";
import { isOpen, reaches, soldierAt } from "./reach.ts";
import { parseAttack, parseSaved, type Saved } from "./saved.ts";
import { leader, verdict, warPoints } from "./standing.ts";
import { LEVELS, RANK_NAMES, SHOTS_KEPT, WEAPONS } from "./tables.ts";
import type { Attack, BattlefieldEvent, BattlefieldView, Cell, Shot, Soldier } from "./types.ts";

export type Options = Record<never, never>;

export interface State extends Omit<Saved, "random"> {
  readonly random: Random;
}

export interface BattlefieldTypes {
  id: "battlefield";
  options: Options;
  state: State;
  action: Attack;
  view: BattlefieldView;
  event: BattlefieldEvent;
}

export const rules: Rules<BattlefieldTypes> = {
  id: "battlefield",
  seatCounts: [2],
  timing: { kind: "turns" },
  hasSecrets: true,
  options: defineOptions<Options>({}),
  start(_options: Options, seed: number): State {
    const random = Random.fromSeed(seed);
    return { ...opening(1, random), results: [], step: 0, random };
  },
  toAct: (state, seat) => !isOver(state) && state.turn === seat,
  view,
  parseAction: parseAttack,
  whyIllegal,
  legalActions: (state, seat) => legalAttacks(view(state, seat)),
  step(state: State, attacks: readonly (Attack | null)[]): BattlefieldEvent[] {
    const { turn: seat, level } = state;
    const attack = attacks[seat]!;
    const shot = fire(state, attack);
    state.shots = [...state.shots, shot].slice(-SHOTS_KEPT);
    state.step++;
    passTurn(state, shot);
    const events: BattlefieldEvent[] = [
      { type: "fired", onlyFor: seat, from: attack.from },
      { type: "shot", level, ...copyShot(shot) },
    ];
    const result = state.results[level - 1];
    if (result === undefined) return events;
    return [...events, { type: "level ended", level, winner: result.winner }];
  },
  removeSeats: null,
  steps: (state) => state.step,
  scores,
  outcome: (state): Outcome | null => isOver(state) ? verdict(state.results, scores(state)) : null,
  save: (state): Saved => structuredClone({ ...state, random: state.random.save() }),
  load(raw: unknown): State {
    const saved = parseSaved(raw);
    return { ...saved, random: new Random(saved.random) };
  },
};

function opening(
  level: number,
  random: Random,
): Pick<State, "level" | "armies" | "turn" | "shots"> {
  const armies = [0, 1].map(() => muster(LEVELS[level - 1], random));
  return { level, armies, turn: (level - 1) % 2, shots: [] };
}

function isOver({ results }: State): boolean {
  return results.length === LEVELS.length;
}

function scores(state: State): number[] {
  return warPoints(state, state.armies);
}

function view(state: State, seat: Seat): BattlefieldView {
  const { level, armies, shots, results } = state;
  const { rows, columns } = LEVELS[level - 1];
  const { soldiers, arsenal: { pistol, shotgun, bazooka }, marks } = armies[seat];
  return {
    seat,
    toMove: isOver(state) ? null : state.turn,
    level,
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
  marks[to.row][to.column] = markOf(struck);
  if (struck.health > 0) return { result: "hit", victim: null, points, bonus: 0 };
  const bonus = RANK_NAMES.indexOf(struck.rank) > RANK_NAMES.indexOf(shooter.rank) ? 2 * level : 0;
  return { result: "kill", victim: struck.rank, points: points + bonus, bonus };
}

/** Gives the turn to whoever can use it, or ends the level. */
function passTurn(state: State, lastShot: Shot): void {
  const { armies, turn } = state;
  const wipeout = isWipedOut(armies[1 - turn]);
  const next = [1 - turn, turn].find((seat) => !mustPass(armies[seat], armies[1 - seat]));
  if (!wipeout && next !== undefined) {
    state.turn = next;
    return;
  }
  state.results = [...state.results, {
    winner: wipeout ? turn : leader(armies.map(({ points }) => points)),
    end: wipeout ? "wipeout" : "stalemate",
    tallies: talliesOf(armies),
    lastShot,
  }];
  if (!isOver(state)) Object.assign(state, opening(state.level + 1, state.random));
}
