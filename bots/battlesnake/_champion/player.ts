import type { BattlesnakeView } from "botcade/battlesnake";
import { Rivals } from "./crowd/rivals.ts";
import { CrowdSearcher } from "./crowd/searcher.ts";
import type { TreeSettings } from "./crowd/tree.ts";
import { DuelSearcher } from "./duel/searcher.ts";
import { isConstrictor } from "./position.ts";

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
    const { length } = view.board.snakes;
    // In constrictor the tree is the stronger search in a duel too.
    return this.searcher = length > 2 || (length === 2 && isConstrictor(view))
      ? new CrowdSearcher(view, nodes, settings, this.rivals)
      : new DuelSearcher(view, nodes);
  }
}
