import type { BattlesnakeView } from "botcade/battlesnake";
import { Rivals } from "./crowd/rivals.ts";
import { CrowdSearcher } from "./crowd/searcher.ts";
import type { TreeSettings } from "./crowd/tree.ts";
import { DuelSearcher } from "./duel/searcher.ts";

export interface Settings extends TreeSettings {
  /** The budget of a move. */
  nodes: number;
  /** How fast it learns each rival's habits from the moves that it sees. */
  learning: number;
}

/** The champion's memory of one game. It keeps a searcher that suits the snakes that are left. */
export class Player {
  private searcher: DuelSearcher | CrowdSearcher | null = null;
  private readonly rivals: Rivals;

  constructor(readonly settings: Settings) {
    this.rivals = new Rivals(settings.learning);
  }

  searcherFor(view: BattlesnakeView): DuelSearcher | CrowdSearcher {
    const { settings, settings: { nodes } } = this;
    if (this.searcher?.suits(view)) return this.searcher;
    return this.searcher = view.board.snakes.length > 2
      ? new CrowdSearcher(view, nodes, settings, this.rivals)
      : new DuelSearcher(view, nodes);
  }
}
