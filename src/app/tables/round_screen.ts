import { faultsOf } from "../../engine/result.ts";
import { now } from "../../platform/clock.ts";
import type { Hint } from "../../tui/footer.ts";
import { actionOf } from "../../tui/input.ts";
import { Ending } from "../play/ending.ts";
import { RemoteSeat } from "../play/remote_seat.ts";
import { waitForWrite } from "../play/wait_for_write.ts";
import { watchReplay } from "../replay/viewer.ts";
import { choose } from "../shell/dialogs.ts";
import type { Round } from "./round.ts";
import type { Table } from "./table.ts";
import type { Visitor } from "./visitor.ts";

type Choice = "stay" | "leave";

/** One game at a table, as one player or watcher sees it. */
export class RoundScreen {
  readonly #visitor: Visitor;
  readonly #table: Table;
  readonly #round: Round;
  readonly #seat: number | null;
  readonly #remote: RemoteSeat;
  /** Why the game was not saved, until the next key. */
  #saveProblem = "";

  constructor(visitor: Visitor, table: Table, round: Round) {
    const { arcade, name } = visitor;
    this.#visitor = visitor;
    this.#table = table;
    this.#round = round;
    this.#seat = table.seating.seatOf(name);
    const preferences = arcade.preferences(table.game);
    this.#remote = new RemoteSeat(arcade.stage, preferences, round.live, this.#seat, {
      escape: "menu",
      give: (seat, action) => round.give(seat, action),
      status: (canvas) => {
        const [absence] = table.absences;
        if (absence === undefined) return this.#takeSaveProblem();
        const left = Math.max(1, absence.until - now());
        canvas.redrawIn(left % 1000);
        return `${absence.name} has dropped out. The seat waits ${Math.ceil(left / 1000)} s.`;
      },
      hints: () => this.#hints(),
      takesKey: (key) => this.#takesKey(key),
    });
  }

  /** Shows the game and how it ended. Says whether the visitor stays at the table. */
  async show(): Promise<Choice> {
    for (let command; (command = await this.#remote.play()) !== "over";) {
      if (await this.#menu(command === "exit") === "leave") return "leave";
    }
    return await this.#ending();
  }

  get #isPlayer(): boolean {
    return this.#seat !== null;
  }

  #takeSaveProblem(): string {
    const saver = this.#round.savers.get(this.#seat ?? -1);
    return this.#saveProblem = saver?.takeProblem() ?? this.#saveProblem;
  }

  #hints(): Hint[] {
    const { series, watchers } = this.#table;
    const { isHeld, isLeftToBots, pace } = this.#round;
    const tally = series.tally(this.#remote.field.frame().context.seats);
    const hints: (Hint | false)[] = [
      watchers.length > 0 && [`${watchers.length}`, "watching"],
      tally !== null && [tally, "series"],
      this.#isPlayer && isLeftToBots && ["+ -", `speed ${pace.label}`],
      this.#isPlayer && isHeld && ["Enter", "play on"],
    ];
    return hints.filter((hint) => hint !== false);
  }

  #takesKey(key: string): boolean {
    const [table, round] = [this.#table, this.#round];
    this.#saveProblem = "";
    if (!this.#isPlayer) return false;
    if (!round.isHeld || key !== "enter") return round.isLeftToBots && round.pace.adjust(key);
    for (const { name } of table.absences) table.giveUpOn(name);
    return true;
  }

  /** One player cannot pause the others. */
  async #menu(wantsOut: boolean): Promise<Choice> {
    const { arcade, arcade: { stage }, name } = this.#visitor;
    const { live: { game, match }, savers, isLeftToBots } = this.#round;
    const { draw } = this.#remote.field;
    const saver = savers.get(this.#seat ?? -1);
    const saveResult = saver?.automatic ? [await waitForWrite(stage, draw, saver.save())] : [];
    const loses = game.realTime && this.#isPlayer && match.state.mustAct(this.#seat!);
    const choice = await choose<Choice | "end">(stage, draw, {
      title: "THE GAME GOES ON",
      lines: loses ? ["If you leave, you lose it."] : saveResult,
      items: [
        ["BACK TO THE GAME", "stay"],
        ...(this.#isPlayer && isLeftToBots ? [["END THE GAME", "end"] as const] : []),
        ["LEAVE THE TABLE", "leave"],
      ],
      selected: wantsOut ? Infinity : 0,
      escape: ["back", "stay"],
      escapes: (input) => actionOf(input, arcade.preferences(game).keys) === "pause",
      settled: () => match.result === null ? undefined : "stay",
    });
    if (choice === "end") this.#table.breakOff(`${name} has ended the game.`);
    return choice === "leave" ? choice : "stay";
  }

  async #ending(): Promise<Choice> {
    const [visitor, table, { live }] = [this.#visitor, this.#table, this.#round];
    const ending = new Ending(visitor.arcade.stage, this.#remote.field, table.series);
    // A bot's message may name the host's files.
    ending.lines.push(
      ...faultsOf(live.match.result!).slice(0, 1).map(({ seat, kind }) => {
        const { name, bot } = live.seats[seat];
        return bot === undefined ? `${name} has left.` : `${name} faulted (${kind}).`;
      }),
    );
    ending.status = () => {
      const ready = table.seating.people.filter(({ isReady }) => isReady).map(({ name }) => name);
      return ready.length === 0 ? "" : `Ready for a rematch: ${ready.join(", ")}`;
    };
    await ending.waitForKeysToStop();
    while (true) {
      const choice = await ending.ask<Choice | "rematch" | "replay">({
        items: [
          ...(this.#isPlayer ? [["REMATCH", "rematch"] as const] : []),
          ["TABLE", "stay"],
          ["REPLAY", "replay"],
          ["LEAVE", "leave"],
        ],
        escape: ["table", "stay"],
      });
      if (choice === "rematch") table.setReady(visitor, true);
      if (choice !== "replay") return choice === "leave" ? choice : "stay";
      await watchReplay(visitor.arcade, live.started.recording());
    }
  }
}
