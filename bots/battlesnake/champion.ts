import type { BattlesnakeBot } from "botcade/battlesnake";
import { Searcher } from "./_champion/searcher.ts";
import { show } from "./_champion/show.ts";

/** Enough for the engine to compile the search before the first move is timed. */
const WARM_UP_NODES = 20_000;

/**
 * Searches its own moves and its near rivals', and judges a position by the cells that each head
 * reaches first. docs/battlesnake_champion.md explains how.
 */
export default {
  game: "battlesnake",
  params: { nodes: 40_000 },
  start(view, { params: { nodes } }) {
    if (!(nodes >= 1)) throw new RangeError(`nodes must be at least 1, not ${nodes}`);
    new Searcher(view, Math.min(nodes, WARM_UP_NODES)).choose(view);
    return { searcher: new Searcher(view, nodes) };
  },
  move(view, memory) {
    if (!memory.searcher.suits(view)) memory.searcher = new Searcher(view, memory.searcher.nodes);
    const move = memory.searcher.choose(view);
    show(memory.searcher);
    return move;
  },
} satisfies BattlesnakeBot<{ searcher: Searcher }>;
