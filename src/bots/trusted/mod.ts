/** `--trusted`: one sandbox that plays whole games, so that no step crosses a pipe. */

import { Fault } from "../../engine/player.ts";
import type { Game } from "../../games/game.ts";
import { botImports, gameUrl, inlineUrl, sourceUrl } from "../api.ts";
import { onFreeCore } from "../cores.ts";
import { GRACE_MS } from "../sandbox/protocol.ts";
import { runtimeScript } from "../sandbox/runtime_script.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { startLimit } from "../time_budget.ts";
import type { Batch, GameReport } from "./protocol.ts";

/** The limit on a report's length. It is high, since a report holds a whole replay. */
const MAX_REPORT_LENGTH = 2 ** 26;

function trustedRuntime(game: Game): Promise<string> {
  const libraries: Record<string, string> = { ...botImports(), game: checkedGameUrl(game) };
  if (game.mirror !== undefined) libraries.mirror = gameUrl(game, "bot/mirror.ts");
  return runtimeScript(sourceUrl("bots", "trusted", "runtime.ts"), libraries);
}

/** The game's module, with a user's game guarded. After an error the arcade replays the game. */
function checkedGameUrl(game: Game): string {
  if (game.file === undefined) return gameUrl(game);
  return inlineUrl(`
    import game from ${JSON.stringify(gameUrl(game))};
    import { guardGame } from ${JSON.stringify(sourceUrl("games", "guard.ts"))};
    export default guardGame(game, { name: "", url: "", source: "" });`);
}

export class TrustedSandbox implements Disposable {
  readonly #sandbox = new Sandbox({ maxLineLength: MAX_REPORT_LENGTH });
  readonly #opened: Promise<unknown>;

  constructor(game: Game) {
    this.#opened = trustedRuntime(game).then((runtime) => this.#sandbox.openRealm(runtime, false));
  }

  /** Whether it can take another batch. */
  get isIdle(): boolean {
    return this.#sandbox.isAlive && !this.#sandbox.connection.isAwaited;
  }

  /**
   * Plays a batch. It ends early if a bot hangs or ends the process, which cannot be used after
   * that.
   */
  async *play(batch: Batch): AsyncIterable<GameReport> {
    const { connection } = this.#sandbox;
    const reports: GameReport[] = [];
    let gamesLeft = batch.games.length;
    let onNews = (): void => {};
    this.#sandbox.listener = {
      stray(): void {},
      progress(progress): void {
        if (progress.type === "heartbeat") connection.extend(progress.limitMs + GRACE_MS);
        if (progress.type !== "game") return;
        // The user trusts these bots, so a report's fields are not checked.
        reports.push(progress.report as GameReport);
        // The last report waits for the batch's end, so that its reader finds the process idle.
        if (--gamesLeft > 0) onNews();
      },
    };
    await this.#opened;
    let isOver = false;
    const hung = (): Fault => new Fault("timeout", "a bot hangs");
    void onFreeCore(() => connection.request(JSON.stringify(batch), startLimit(batch.limits), hung))
      .then(() => {
        isOver = true;
        onNews();
      });
    while (reports.length > 0 || !isOver) {
      if (reports.length > 0 && (gamesLeft > 0 || isOver)) yield* reports.splice(0);
      else await new Promise<void>((resolve) => onNews = resolve);
    }
  }

  [Symbol.dispose](): void {
    this.#sandbox.connection.kill();
  }
}
