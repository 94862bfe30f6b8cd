import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { orElse } from "../../platform/files.ts";
import { readFinishers } from "../../store/daily.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { ScoreToBeat } from "./live_match.ts";

/** What the lobby shows of a daily run. The run itself is in src/app/challenges. */
export class DailyRun {
  // A series still names these members, but is never given a daily run.
  declare title: string;
  declare toBeat: () => ScoreToBeat;
  declare enter: (recording: Recording<Game>) => Promise<{ lines: string[]; share: string }>;

  constructor(readonly arcade: Arcade, readonly game: Game, readonly day: string) {}

  /** Who has done best today, of a host and their guests. */
  leader(): { name: string; score: number } | null {
    const [best] = orElse(
      () => readFinishers(this.arcade.sharedFolder, this.game.id, this.day),
      [],
    );
    return best === undefined ? null : { name: best.name, score: best.steps };
  }
}
