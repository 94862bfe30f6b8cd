import type { BattlesnakeBot } from "botcade/battlesnake";
import { judge } from "./_champion/judge.ts";
import { Searcher } from "./_champion/searcher.ts";
import { show } from "./_champion/show.ts";

const DEFAULT_NODES = 40_000;
/** Enough for the engine to compile the search before the first move is timed. */
const WARM_UP_NODES = 20_000;
/** When it is served, it leaves this share of its time for its answer to get back to the server. */
const RESERVE = 0.12;

/**
 * Searches its own moves and its near rivals', and judges a position by the cells that each head
 * reaches first. _champion/README.md explains how.
 */
export default {
  game: "battlesnake",
  /** `nodes` is the budget of a move. 0 is the usual one: in a served game, only the clock. */
  params: { nodes: 0 },
  start(view, { params }) {
    if (!(params.nodes >= 0)) throw new RangeError(`nodes must be 0 or more, not ${params.nodes}`);
    if (view.timeLeftMs !== undefined) {
      return { searcher: new Searcher(view, params.nodes || Infinity) };
    }
    const nodes = params.nodes || DEFAULT_NODES;
    new Searcher(view, Math.min(nodes, WARM_UP_NODES)).choose(view);
    return { searcher: new Searcher(view, nodes) };
  },
  move(view, memory) {
    const { timeLeftMs = Infinity } = view;
    const deadline = Date.now() + timeLeftMs * (1 - RESERVE);
    if (!memory.searcher.suits(view)) memory.searcher = new Searcher(view, memory.searcher.nodes);
    const move = memory.searcher.choose(view, deadline);
    show(memory.searcher);
    return move;
  },
  judge,
} satisfies BattlesnakeBot<{ searcher: Searcher }>;
