import { reasonOf, Refusal } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import { type Game, initialSettings, type ScreenContext } from "../../games/game.ts";
import { gameById } from "../../games/mod.ts";
import { after } from "../../platform/clock.ts";
import type { Invitation } from "../../net/invitations.ts";
import type { Link } from "../../net/link.ts";
import type { GuestMessage, HostMessage, TableMessage } from "../../net/messages.ts";
import { findInvitation, visit } from "../../net/join.ts";
import { tidyName } from "../../formats/names.ts";
import type { Arcade } from "../shell/arcade.ts";
import { Controls, OUT_OF_TURN } from "./controls.ts";
import { choose } from "../shell/dialogs.ts";
import { resultLines, waitForKeysToStop } from "./game_over.ts";
import { pauseMenu } from "./pause_menu.ts";
import { type FrameInput, Playfield } from "./playfield.ts";
import { isInput } from "../shell/stage.ts";

/** How long keys typed ahead wait for the first window's answer to the last action. */
const ANSWER_MS = 1000;

/** `join`: plays the second seat of a game that another window owns, until the player leaves. */
export async function playAsGuest(arcade: Arcade, first: Invitation): Promise<void> {
  let invitation = (): Invitation => first;
  for (let again = true; again; invitation = () => findInvitation(arcade.dataFolder)) {
    const lines = await Promise.resolve().then(() => new Guest(arcade).play(invitation()))
      .catch((error) => [`Cannot join: ${reasonOf(error)}.`]);
    again = lines !== null && await choose(arcade.stage, () => {}, {
      title: "NOT CONNECTED",
      lines,
      items: [["JOIN AGAIN", true], ["EXIT", false]],
      escape: ["exit", false],
    });
  }
}

/** Checks all that the game's screen will be shown. */
export function checkTable(message: TableMessage): { game: Game; table: TableMessage } {
  const game = gameById(message.game);
  ensure(game.rules.parseView !== undefined, `${game.id} is not played in two windows`);
  const settings = { ...initialSettings(game), ...message.settings };
  game.rules.parseOptions(settings);
  return { game, table: { ...message, settings, view: game.rules.parseView(message.view) } };
}

/** One connection to the first window. */
class Guest {
  readonly #arcade: Arcade;
  #link!: Link<GuestMessage>;
  #ended = false;
  #latest: ReturnType<typeof checkTable> | null = null;
  #field: Playfield | null = null;
  /** Set from sending an action until it is answered. */
  #answer: PromiseWithResolvers<void> | null = null;

  constructor(arcade: Arcade) {
    this.#arcade = arcade;
  }

  /** Returns what to tell the player if the connection ends, and null if they leave. */
  async play(invitation: Invitation): Promise<string[] | null> {
    const { stage } = this.#arcade;
    this.#link = await visit(invitation, (message) => this.#receive(message));
    const closed = this.#link.closed.finally(() => {
      this.#ended = true;
      stage.wake();
    });
    try {
      while (!this.#ended) {
        if (this.#latest === null) {
          const leave = await choose(stage, () => {}, {
            title: "JOINING",
            lines: ["Waiting for the first window."],
            items: [["EXIT", true]],
            escape: ["exit", true],
            settled: () => this.#latest === null && !this.#ended ? undefined : false,
          });
          if (leave) return null;
        } else if (await this.#playRound(this.#latest.game, this.#latest.table) === "exit") {
          return null;
        }
      }
    } finally {
      this.#link.close();
    }
    const problem = await closed;
    if (problem !== null) throw new Refusal(problem);
    if (this.#latest?.table.outcome) return ["The first window has left the table."];
    return ["The first window has closed.", "The game is kept: LOAD it there, then join again."];
  }

  #receive(message: HostMessage): void {
    if (message.type === "table") this.#latest = checkTable(message);
    else if (this.#field === null) throw new Refusal(message.reason);
    if (this.#field !== null) this.#field.notice = message.type === "refused" ? message.reason : "";
    this.#answer?.resolve();
    this.#arcade.stage.wake();
  }

  async #playRound(game: Game, first: TableMessage): Promise<"exit" | void> {
    const { stage } = this.#arcade;
    let shown = first;
    const isCurrent = (): boolean =>
      this.#latest?.table.round === first.round && this.#latest.game === game;
    const current = (): TableMessage => shown = isCurrent() ? this.#latest!.table : shown;
    const goesOn = (): boolean => !this.#ended && isCurrent();
    const field = new Playfield(
      stage,
      game,
      this.#arcade.preferences(game),
      () => showing(current()),
    );
    const controls = new Controls(
      stage,
      game,
      field,
      (_seat, action) => this.#give(game, current(), action),
    );
    this.#field = field;
    while (goesOn() && current().outcome === null) {
      if (shown.paused) field.notice = "The first window has paused the game.";
      const event = field.fits
        ? await stage.next((canvas) => (field.draw(canvas), controls.hints()))
        : null;
      const command = event === null
        ? "pause"
        : isInput(event)
        ? await controls.handle(event)
        : null;
      if (command === "exit") return "exit";
      if (
        command === "pause" && await pauseMenu(stage, game, field, { restarts: false }) === "exit"
      ) return "exit";
      await this.#answer?.promise;
      this.#answer = null;
    }
    if (current().outcome === null) return;
    const lines = resultLines(field);
    await waitForKeysToStop(stage, field, lines);
    const leave = await choose(stage, field.drawEnding, {
      title: "GAME OVER",
      lines: [...lines, "", "The first window may", "start another game."],
      items: [["EXIT", true]],
      escape: ["exit", true],
      settled: () => isCurrent() ? undefined : false,
    });
    if (leave) return "exit";
  }

  #give({ rules }: Game, table: TableMessage, action: unknown): string | null {
    const reason = table.toAct ? rules.whyIllegal?.(table.view, action) ?? null : OUT_OF_TURN;
    if (reason !== null) return reason;
    this.#link.send({ type: "action", step: table.step, action });
    this.#answer = Promise.withResolvers();
    void this.#answer.promise.then(after(ANSWER_MS, this.#answer.resolve));
    return null;
  }
}

function showing({ names, seat, settings, outcome, view, step }: TableMessage): FrameInput {
  const seats = names.map((name, index): ScreenContext["seats"][number] => {
    return { name: tidyName(name), kind: "person", here: index === seat };
  });
  return { view, step, table: { seats, seat, settings, outcome, queued: () => [] } };
}
