import type { BattlesnakeView, Direction, Judgement } from "botcade/battlesnake";
import { CrowdSearcher } from "./crowd/searcher.ts";
import { SCALE } from "./duel/evaluation.ts";
import { DECIDED } from "./duel/search.ts";
import type { DuelSearcher } from "./duel/searcher.ts";
import { MOVES, NO_CELL } from "./grid.ts";
import { Player, type Settings } from "./player.ts";
import type { Position } from "./position.ts";

/** The nodes for each move: at first, where the moves differ, and just before a lost position. */
const NODES = { calm: 1_500, tense: 8_000, decisive: 60_000 };
/** Moves whose chances differ by this much are searched again, to confirm the difference. */
const TENSE_GAP = 0.2;
/** This many views before a lost position get the deepest search, since one of them lost the game. */
const DECISIVE_VIEWS = 3;
/** An open game is never rated surer than this, since players go wrong more than the champion. */
const SUREST = 0.85;
/** The tree search proves nothing, so a chance that only a rival's blunder leaves counts as none. */
const HOPELESS = 0.025;

/** Rates the moves of a game under review. A review shows it the last view first. */
export class Judge {
  private readonly player: Player;
  /** How many more views get the deepest search. */
  private decisiveViews = DECISIVE_VIEWS;
  /** The view that was judged last, if every move lost there. */
  private lost: { turn: number; head: number } | null = null;

  constructor(settings: Settings) {
    // The snake under review is no champion, so it is not taken to be better than its rivals.
    this.player = new Player({ ...settings, nodes: NODES.decisive, confidence: 0 });
  }

  /** Rates each move by its chance of winning. 0 and 1 are forced results. */
  rateMoves(view: BattlesnakeView): Judgement<Direction>[] {
    const { decisiveViews, lost } = this;
    const searcher = this.player.searcherFor(view);
    const { position, position: { snakes: [me] } } = searcher;
    position.load(view);
    const targets = MOVES.map((_, move) => position.freeNeighbour(me.head, move));
    // The move that led to a lost view was lost too, even if that lies beyond this search's sight.
    const lostCell = lost?.turn === view.turn + 1 ? lost.head : NO_CELL;
    const rate = (nodes: number): number[] =>
      targets.map((cell, move) =>
        cell === NO_CELL || cell === lostCell ? 0 : chanceOf(searcher, move, nodes)
      );

    const hasChoice = position.freeMoves(me).length > 1;
    let chances = rate(decisiveViews > 0 ? NODES.decisive : NODES.calm);
    const best = (): number => Math.max(...chances);
    const isTense = chances.some((chance) => chance > 0 && chance < best() - TENSE_GAP);
    if (isTense && decisiveViews <= 0) chances = rate(NODES.tense);
    this.decisiveViews = best() === 0 ? DECISIVE_VIEWS : decisiveViews - Number(hasChoice);
    this.lost = best() === 0 ? { turn: view.turn, head: me.head } : null;

    return MOVES.map((action, move) => {
      // The search has the rival guess every move, but a head-on needs a guess that may be wrong.
      const isGamble = chances[move] === 0 && mayLoseHeadOn(position, targets[move]);
      return { action, value: isGamble ? best() / 3 : chances[move] };
    });
  }
}

function chanceOf(searcher: DuelSearcher | CrowdSearcher, move: number, nodes: number): number {
  if (searcher instanceof CrowdSearcher) {
    const chance = searcher.rate(move, nodes);
    return chance < HOPELESS ? 0 : Math.min(SUREST, chance);
  }
  const score = searcher.search.rate(move, nodes);
  if (Math.abs(score) > DECIDED) return Number(score > 0);
  // The score of a snake alone is no chance of winning. Such a snake can either live on, or not.
  const isAlone = searcher.position.snakes.length === 1;
  return isAlone ? SUREST : 0.5 + (SUREST - 0.5) * Math.tanh(score / SCALE / 2);
}

/** Whether a rival that would not lose a head-on can move to `cell`, and can also move elsewhere. */
function mayLoseHeadOn(position: Position, cell: number): boolean {
  const [me, ...rivals] = position.snakes;
  return cell !== NO_CELL && rivals.some((rival) => {
    const exits = position.freeMoves(rival).map((move) => position.freeNeighbour(rival.head, move));
    return rival.length >= me.length && exits.length > 1 && exits.includes(cell);
  });
}
