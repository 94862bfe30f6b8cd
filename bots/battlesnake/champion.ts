import type { BattlesnakeBot } from "botcade/battlesnake";
import { Judge } from "./_champion/judge.ts";
import { Player, type Settings } from "./_champion/player.ts";

/** `nodes: 0` is the usual budget: `DEFAULT_NODES`, or in a served game only the clock. */
const PARAMS: Settings = {
  nodes: 0,
  exploration: 0.21,
  cunning: 11,
  confidence: 1.5,
  reach: 11,
  learning: 0.12,
};
const DEFAULT_NODES = 40_000;
/** Enough for the engine to compile the search before the first move is timed. */
const WARM_UP_NODES = 20_000;
/** When it is served, it leaves this share of its time for its answer to get back to the server. */
const RESERVE = 0.12;

/**
 * Searches its own moves and its rivals', and judges a position by the cells that each head reaches
 * first. _champion/README.md explains how.
 */
export default {
  game: "battlesnake",
  params: { ...PARAMS },
  start(view, { params }) {
    for (const [name, value] of Object.entries<number>(params)) {
      if (!(value >= 0)) throw new RangeError(`${name} must be 0 or more, not ${value}`);
    }
    const isServed = view.timeLeftMs !== undefined;
    const nodes = params.nodes || (isServed ? Infinity : DEFAULT_NODES);
    const settings = { ...PARAMS, ...params, nodes };
    if (!isServed) {
      const warmUp = new Player({ ...settings, nodes: Math.min(nodes, WARM_UP_NODES) });
      warmUp.searcherFor(view).choose(view);
    }
    return { player: new Player(settings), judge: new Judge(settings) };
  },
  move(view, { player }) {
    const { timeLeftMs = Infinity } = view;
    const deadline = Date.now() + timeLeftMs * (1 - RESERVE);
    const searcher = player.searcherFor(view);
    const move = searcher.choose(view, deadline);
    searcher.show();
    return move;
  },
  judge: (view, { judge }) => judge.rateMoves(view),
} satisfies BattlesnakeBot<{ player: Player; judge: Judge }>;
