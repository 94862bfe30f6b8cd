import champion from "../../../bots/battlefield/champion.ts";
import random from "../../../bots/battlefield/random.ts";
import { Random } from "../../../src/core/random.ts";
import { battlefield } from "../../support/games.ts";

const { rules } = battlefield;

export const at = (row, column) => ({ row, column });

export function newWar(seed = 0, levels = 5) {
  return rules.start({ levels }, seed, ["person", "person"]);
}

/** Plays `state` on with a bot in each seat, to the end or until `stop`. */
export function playOn(state, bots, seed = 0, stop = (_state) => false) {
  const [dice, original] = [Random.fromSeed(seed, 1), Math.random];
  Math.random = () => dice.fraction();
  try {
    while (rules.outcome(state) === null && !stop(state)) {
      const view = rules.view(state, state.turn);
      const attack = bots[state.turn].move(view);
      const reason = rules.whyIllegal(view, attack);
      if (reason !== null) throw new Error(reason);
      rules.step(state, [attack, attack]);
    }
    return state;
  } finally {
    Math.random = original;
  }
}

/** Level 1 with both armies drawn up like this, and seat 0 to fire. */
const DRAWN_UP = ["CGS...", "CC....", "CCS...", "CCS.G."];

export function knownWar(levels = 5) {
  const state = newWar(0, levels);
  for (const army of state.armies) {
    const waiting = [...army.soldiers];
    DRAWN_UP.forEach((line, row) =>
      [...line].forEach((letter, column) => {
        const index = waiting.findIndex(({ rank }) => rank[0].toUpperCase() === letter);
        if (index >= 0) Object.assign(waiting.splice(index, 1)[0], { place: at(row, column) });
      })
    );
  }
  return state;
}

/** `knownWar` with only the General at 3,4 left to seat 1, so that `0134` ends the level. */
export function lastStand(levels = 5) {
  const state = knownWar(levels);
  const { soldiers, marks } = state.armies[1];
  for (const soldier of soldiers.filter(({ place }) => place.column !== 4)) {
    soldier.health = 0;
    marks[soldier.place.row][soldier.place.column] = "killed";
  }
  return state;
}

/** A war in which seat 0 has taken two levels, and takes the third with its next shot. */
export function nearlyDecidedWar() {
  const war = playOn(newWar(), [champion, random], 0, ({ level }) => level === 3);
  war.results.forEach((result) => result.winner = 0);
  const [{ soldiers: own }, { soldiers, marks }] = war.armies;
  for (const soldier of soldiers.slice(1)) {
    soldier.health = 0;
    marks[soldier.place.row][soldier.place.column] = "killed";
  }
  const [from, to] = [own.at(-1).place, soldiers[0].place];
  return { war, digits: `${from.row}${from.column}${to.row}${to.column}`, attack: { from, to } };
}
