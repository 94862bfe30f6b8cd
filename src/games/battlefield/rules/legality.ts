import { alternatives } from "../../../core/wording.ts";
import { cellsWith, isOnBoard } from "../../grid.ts";
import { cellName, rankName } from "./notation.ts";
import { shooters, soldierAt } from "./reach.ts";
import { isDecided } from "./standing.ts";
import { RANKS, WEAPON_NAMES } from "./constants.ts";
import type { Action, Attack, BattlefieldView, Cell, Soldier, Weapon } from "./types.ts";

export function whyIllegal(view: BattlefieldView, action: Action): string | null {
  if ("personOnly" in action) return isDecided(view) ? null : "The war is not decided yet.";
  const { from, to, weapon } = action;
  return whyCannotFire(view, from) ?? whyOffBoard(view, to, "Target") ??
    whyCannotSwap(view, soldierAt(view.soldiers, from)!, weapon);
}

/** Lists the legal attacks. None names the weapon in hand, since that changes nothing. */
export function legalAttacks(view: BattlefieldView): Attack[] {
  const targets = cellsWith(view.target, "unexplored", "empty", "wounded", "killed");
  return shooters(view).flatMap((soldier) => {
    const swaps = WEAPON_NAMES
      .filter((weapon) =>
        weapon !== soldier.weapon && whyCannotSwap(view, soldier, weapon) === null
      )
      .map((weapon) => ({ weapon }));
    return [{}, ...swaps].flatMap((swap) =>
      targets.map((to) => ({ from: { ...soldier.place }, to: { ...to }, ...swap }))
    );
  });
}

export function whyCannotFire(view: BattlefieldView, from: Cell): string | null {
  const soldier = soldierAt(view.soldiers, from);
  if (soldier === undefined) {
    return whyOffBoard(view, from, "Cell") ?? `You have no soldier at ${cellName(from)}.`;
  }
  if (soldier.health > 0 && soldier.rounds > 0) return null;
  const trouble = soldier.health === 0 ? "is dead" : "has no rounds left";
  return `Your ${rankName(soldier.rank)} at ${cellName(from)} ${trouble}.`;
}

function whyOffBoard(view: BattlefieldView, cell: Cell, noun: string): string | null {
  if (isOnBoard(view, cell)) return null;
  const extent = `rows 0-${view.rows - 1}, columns 0-${view.columns - 1}`;
  return `${noun} ${cellName(cell)} is off the board: ${extent}.`;
}

export function whyCannotSwap(
  view: BattlefieldView,
  soldier: Soldier,
  weapon?: Weapon,
): string | null {
  if (weapon === undefined || weapon === soldier.weapon) return null;
  const { weapons } = RANKS[soldier.rank];
  if (!weapons.includes(weapon)) {
    return `A ${rankName(soldier.rank)} cannot take a ${weapon}, only a ${alternatives(weapons)}.`;
  }
  return view.arsenal[weapon].length === 0 ? `The arsenal has no ${weapon} left.` : null;
}
