/** A person plays a challenge of one seed, try after try. */

import type { MatchResult } from "../../engine/result.ts";
import type { Recording } from "../../engine/start_match.ts";
import { botLabel, personName } from "../../formats/names.ts";
import { type Challenge, judge, type Verdict } from "../../games/challenge.ts";
import type { Game } from "../../games/game.ts";
import { now } from "../../platform/clock.ts";
import type { Span } from "../../tui/canvas.ts";
import { keyOf } from "../../tui/input.ts";
import { Ending } from "../play/ending.ts";
import { type ArcadeSetup, LiveMatch } from "../play/live_match.ts";
import { ownScreen } from "../play/own_screen.ts";
import { Pace } from "../play/pace.ts";
import { COUNTDOWN_MS, Round } from "../play/round.ts";
import type { SeatScreen } from "../play/seat_screen.ts";
import { keepOrWarn, warnNotKept } from "../play/wait_for_write.ts";
import { FinishedGame } from "../replay/finished_game.ts";
import type { Arcade } from "../shell/arcade.ts";
import { isInput } from "../shell/stage.ts";
import { type GhostFile, ghostOf, keepIfBest } from "./ghosts.ts";

/** The last position is shown this long before the result. Only R, for retry, works meanwhile. */
const BARE_MS = 800;

/** What the end of a try says, beside the game's own summary. */
export interface TryReport {
  lines: Span[];
  /** A line to paste to a friend. */
  share?: string;
  /** Choices that come before RETRY, each with what `playChallenge` then returns. */
  items?: readonly (readonly [label: string, answer: string])[];
}

/** A challenge as the journey or the daily run offers it. */
interface Offer {
  game: Game;
  challenge: Challenge;
  /** The line that is shown before the first step. */
  intro: string;
  ghost: GhostFile | null;
  /** Stores a try. Both arguments are null for one that was given up. */
  record(result: MatchResult | null, verdict: Verdict | null): Promise<TryReport>;
}

export function setupOf(
  game: Game,
  challenge: Challenge,
  seats: ArcadeSetup["seats"],
): ArcadeSetup {
  const settings = { ...game.options.initial, ...challenge.settings };
  return { game, settings, seats, isChallenge: true };
}

/** The setup in which the game's best bot plays `challenge`. */
export function demoSetup(game: Game, challenge: Challenge): ArcadeSetup {
  const name = game.bots.demoBot;
  return setupOf(game, challenge, [{ kind: "bot", name, bot: botLabel(game, name) }]);
}

/** Plays until the player leaves, which returns "back", or picks one of a report's items. */
export async function playChallenge(arcade: Arcade, offer: Offer): Promise<string> {
  for (let isFirst = true;; isFirst = false) {
    const answer = await playTry(arcade, offer, isFirst);
    if (answer !== "retry") return answer;
  }
}

async function playTry(arcade: Arcade, offer: Offer, isFirst: boolean): Promise<string> {
  const { game, challenge, ghost } = offer;
  const name = arcade.playerName || personName(0);
  const setup = setupOf(game, challenge, [{ kind: "person", name }]);
  const live = await LiveMatch.start(setup, challenge.seeds[0], arcade.launch);
  live.toBeat = { best: null, ghost: ghost === null ? undefined : ghostOf(ghost, challenge) };
  using round = new Round(setup, live, {
    pace: new Pace(),
    // A try starts at once, but a player who comes back from a pause needs a moment.
    get countdownMs(): number {
      return live.match.state.steps === 0 ? 0 : COUNTDOWN_MS;
    },
    onError: (error) => arcade.stage.fail(error),
  });
  const screen = ownScreen(arcade, round, [0]);
  if (isFirst) screen.field.notice = offer.intro;
  if (isFirst && game.realTime && !await waitForFirstKey(screen)) return "back";
  try {
    const ending = await screen.play();
    if (ending !== "over") return ending === "restart" ? "retry" : "back";
  } finally {
    // A try that is given up counts too, even if the player leaves the arcade with Ctrl-C.
    round[Symbol.dispose]();
    if (live.match.result === null && live.match.state.steps > 0) {
      await offer.record(null, null).catch(warnNotKept(arcade, "The try"));
    }
  }
  return await showResult(arcade, offer, screen, live.started.recording());
}

/** Holds the game until a key, which also steers. Returns false if the player backs out. */
async function waitForFirstKey({ stage, round, field }: SeatScreen): Promise<boolean> {
  round.setHold(field, "");
  const input = await stage.input((canvas) => {
    field.draw(canvas);
    return [["Any key", "start"], ...field.frame().hints(), ["Esc", "back"]];
  });
  if (keyOf(input) === "escape") return false;
  const intent = field.frame().handle(input);
  if (intent !== null && "action" in intent) round.live.give(intent.seat, intent.action);
  field.notice = "";
  round.setHold(field, null);
  return true;
}

async function showResult(
  arcade: Arcade,
  { challenge, ghost, record }: Offer,
  { stage, field, round }: SeatScreen,
  run: Recording<Game>,
): Promise<string> {
  const ending = new Ending(stage, field, round);
  const bareUntil = now() + BARE_MS;
  const write = record(run.result, judge(challenge, [run.result]));
  const report = await keepOrWarn(arcade, "The try", ending.draw, write);
  if (ghost !== null) {
    await keepOrWarn(arcade, "The ghost", ending.draw, keepIfBest(ghost, challenge, run));
  }
  const played = new FinishedGame(arcade, run);
  await played.keep(ending.draw);
  while (now() < bareUntil) {
    const event = await stage.next((canvas) => (ending.draw(canvas), [["R", "retry"]]), bareUntil);
    if (isInput(event) && keyOf(event) === "r") return "retry";
  }
  const { lines = [], share = "", items = [] } = report ?? {};
  ending.lines.push(...lines);
  field.notice = share;
  const copy = ["c", "copy the line", () => stage.copy(share)] as const;
  return await ending.ask<string>({
    items: [...items, ["RETRY", "retry"], ...played.items(), ["BACK", "back"]],
    escape: ["back", "back"],
  }, [["r", "retry", "retry"], ...share === "" ? [] : [copy]]);
}
