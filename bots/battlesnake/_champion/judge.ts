import type { BattlesnakeView, Direction, Judgement } from "botcade/battlesnake";
import { SCALE } from "./evaluation.ts";
import { MOVES, NO_CELL } from "./grid.ts";
import type { Position } from "./position.ts";
import { DECIDED } from "./search.ts";
import { Searcher } from "./searcher.ts";

/** The nodes for each move: at first, where the moves differ, and just before a lost position. */
const NODES = { calm: 1_500, tense: 8_000, decisive: 60_000 };
/** Moves whose chances differ by this much are searched again, to confirm the difference. */
const TENSE_GAP = 0.2;
/** This many views before a lost position get the deepest search, since one of them lost the game. */
const DECISIVE_VIEWS = 3;
/** An open game is never rated surer than this, since players go wrong more than the champion. */
const SUREST = 0.85;

export interface JudgeMemory {
  searcher: Searcher;
  /** How many more views get the deepest search. A review shows the last view first. */
  decisiveViews?: number;
  /** The view that was judged last, if every move lost there. */
  lost?: { turn: number; head: number };
}

/** Rates each move by its chance of winning. 0 and 1 are forced results. */
export function judge(view: BattlesnakeView, memory: JudgeMemory): Judgement<Direction>[] {
  if (!memory.searcher.suits(view)) memory.searcher = new Searcher(view, memory.searcher.nodes);
  const { position, search } = memory.searcher;
  position.load(view);
  const [me] = position.snakes;
  const targets = MOVES.map((_, move) => position.freeNeighbour(me.head, move));
  const isAlone = position.snakes.length === 1;
  // The move that led to a lost view was lost too, even if that lies beyond this search's sight.
  const lostCell = memory.lost?.turn === view.turn + 1 ? memory.lost.head : NO_CELL;
  const rate = (nodes: number): number[] =>
    targets.map((cell, move) =>
      cell === NO_CELL || cell === lostCell ? 0 : chanceOf(search.rate(move, nodes), isAlone)
    );

  const { decisiveViews = DECISIVE_VIEWS } = memory;
  const hasChoice = targets.filter((cell) => cell !== NO_CELL).length > 1;
  let chances = rate(decisiveViews > 0 ? NODES.decisive : NODES.calm);
  const best = (): number => Math.max(...chances);
  const isTense = chances.some((chance) => chance > 0 && chance < best() - TENSE_GAP);
  if (isTense && decisiveViews <= 0) chances = rate(NODES.tense);
  memory.decisiveViews = best() === 0 ? DECISIVE_VIEWS : decisiveViews - Number(hasChoice);
  memory.lost = best() === 0 ? { turn: view.turn, head: me.head } : undefined;

  return MOVES.map((action, move) => {
    // The search has the rival guess every move, but a head-on needs a guess that may be wrong.
    const isGamble = chances[move] === 0 && mayLoseHeadOn(position, targets[move]);
    return { action, value: isGamble ? best() / 3 : chances[move] };
  });
}

/** The score of a snake alone is no chance of winning. Such a snake can either live on, or not. */
function chanceOf(score: number, isAlone: boolean): number {
  if (Math.abs(score) > DECIDED) return Number(score > 0);
  return isAlone ? SUREST : 0.5 + (SUREST - 0.5) * Math.tanh(score / SCALE / 2);
}

/** Whether a rival that would not lose a head-on can move to `cell`, and can also move elsewhere. */
function mayLoseHeadOn(position: Position, cell: number): boolean {
  const [me, ...rivals] = position.snakes;
  return cell !== NO_CELL && rivals.some(({ head, length }) => {
    const exits = MOVES.map((_, move) => position.freeNeighbour(head, move))
      .filter((exit) => exit !== NO_CELL);
    return length >= me.length && exits.length > 1 && exits.includes(cell);
  });
}
