import { refusalOf } from "../../core/refusal.ts";
import type { Game } from "../../games/game.ts";
import { Listener } from "../../net/join/listener.ts";
import type { RemoteTerminal } from "../../net/join/remote_terminal.ts";
import { commandPrefix, dataFlag, displayPath, shellWord } from "../../platform/paths.ts";
import type { Arcade } from "../shell/arcade.ts";
import { choose } from "../shell/dialogs.ts";
import { Stage } from "../shell/stage.ts";
import { Ending } from "./ending.ts";
import { firstWindowHasClosed } from "./join.ts";
import { pauseMenu } from "./pause_menu.ts";
import type { Round } from "./round.ts";
import { SeatScreen } from "./seat_screen.ts";
import { waitForWrite } from "./wait_for_write.ts";

/** Seats whoever runs `join` at the first window's rounds. Their screens run in this process. */
export class SecondWindow implements Disposable {
  readonly #arcade: Arcade;
  readonly #listener: Listener;
  #round: Round | null = null;
  /** Null while nobody has joined. */
  #stage: Stage | null = null;
  #hasBeenJoined = false;

  constructor(arcade: Arcade, game: Game) {
    this.#arcade = arcade;
    this.#listener = new Listener(arcade.dataFolder, game.id, (other) => void this.#serve(other));
  }

  /** Shows `screen` while the second window is there, and the `join` command while it is not. */
  async playWith(screen: SeatScreen): ReturnType<SeatScreen["play"]> {
    const canGoOn = (): boolean => this.#stage !== null || screen.round.finished !== null;
    this.#round = screen.round;
    this.#changed();
    while (canGoOn() || await this.#waitForJoin(screen)) {
      const ending = await screen.stage.showWhile(canGoOn, () => screen.play());
      if (ending !== undefined) return ending;
    }
    return "exit";
  }

  [Symbol.dispose](): void {
    const live = this.#round?.live;
    const isOver = Boolean(live?.match.result);
    this.#listener.close(
      isOver ? ["The first window has left the table."] : firstWindowHasClosed(live?.game),
    );
  }

  /** Returns false if the player leaves instead. */
  async #waitForJoin({ stage, round, saver }: SeatScreen): Promise<boolean> {
    const { dataFolder } = this.#arcade;
    const saveResult = saver?.automatic ? await waitForWrite(stage, () => {}, saver.save()) : "";
    const words = ["join", this.#listener.code, ...dataFlag(dataFolder)].map(shellWord);
    for (let problem; (problem = refusalOf(() => this.#listener.post())) !== null;) {
      const again = await choose(stage, () => {}, {
        title: "CANNOT INVITE",
        lines: [
          "A second window finds this one by a file, which cannot be written.",
          `${displayPath(dataFolder)}: ${problem}`,
        ],
        items: [["TRY AGAIN", true], ["EXIT", false]],
        escape: ["exit", false],
      });
      if (!again) return false;
    }
    return await choose(stage, () => {}, {
      title: `WAITING FOR ${round.live.seats.find(({ isRemote }) => isRemote)!.name}`,
      lines: [
        ...(this.#hasBeenJoined ? [`The other window has closed. ${saveResult}`, ""] : []),
        "In a second terminal on this machine, run:",
        "",
        `${commandPrefix()} ${words.join(" ")}`,
      ],
      items: [["EXIT", false]],
      escape: ["exit", false],
      settled: () => this.#stage !== null || undefined,
    });
  }

  #changed(): void {
    this.#round!.setHold(this, this.#stage === null ? "" : null);
    for (const stage of [this.#arcade.stage, this.#stage]) stage?.wake();
  }

  async #serve(terminal: RemoteTerminal): Promise<void> {
    const stage = new Stage(terminal, { ...this.#arcade.stage.look, ...terminal.shows });
    this.#stage = stage;
    this.#hasBeenJoined = true;
    this.#changed();
    void terminal.closed.then(() => {
      stage.close("dropped");
      this.#stage = null;
      this.#changed();
    });
    await stage.run(async () => {
      while (true) {
        const round = this.#round!;
        const play = (): Promise<boolean> => this.#play(stage, round).then(() => true);
        if (await stage.showWhile(() => this.#round === round, play)) return;
      }
    }).then(() => terminal.close(), (error) => {
      // The first window reports the fault and ends the game, which closes this one.
      this.#arcade.stage.fail(error);
    });
  }

  /** Returns when the second window's player chooses to leave. */
  async #play(stage: Stage, round: Round): Promise<void> {
    const { game, seats } = round.live;
    const own = this.#arcade.preferences(game);
    const screen: SeatScreen = new SeatScreen({ stage, preferences: () => own }, round, {
      seats: [seats.findIndex(({ isRemote }) => isRemote)],
      pauseNote: "The second window has paused the game.",
      onCommand: (command) => command === "exit" ? command : pauseMenu(screen, { restarts: false }),
    });
    if (await screen.play() !== "over") return;
    const ending = new Ending(stage, screen.field, round);
    await ending.waitForKeysToStop();
    ending.lines.push("The first window may", "start another game.");
    await ending.ask({ items: [["EXIT", "exit"]], escape: ["exit", "exit"] });
  }
}
