import { clicked, type Input, keyOf, typedInLatin } from "../../../tui/input.ts";
import { textPage } from "../../../tui/page.ts";
import { cut } from "../../../tui/text.ts";
import { ARROW_STEPS } from "../../cursor.ts";
import type { Intent, ScreenContext } from "../../screen.ts";
import { whyCannotFire, whyIllegal } from "../rules/legality.ts";
import type { BattlefieldTypes } from "../rules/mod.ts";
import { END_WAR } from "../rules/saved.ts";
import { isDecided } from "../rules/standing.ts";
import type { Action, Attack, BattlefieldView } from "../rules/types.ts";
import { readLine, type Word } from "./command_line.ts";
import { chosenBy, FIRST_CURSOR, move, settle, swapWeapon, takeAim } from "./cursor.ts";
import { type Card, type Choice, numberedChoice } from "./level_card.ts";
import { statLines } from "./reports.ts";

type Context = ScreenContext<BattlefieldTypes>;
type Reply = Intent<Action> | null;

const LONGEST_LINE = 16;
const COMMANDS = { PAUSE: "pause", HELP: "help", QUIT: "exit", EXIT: "exit" } as const;
/** These keys work the cursor while nothing is typed. */
const CURSOR_KEYS = ["enter", " ", "backspace"];

/** The input state of one person: the typed line, the cursor, and the level card. */
export class SeatInput {
  line = "";
  cursor = FIRST_CURSOR;
  /** The last level whose summary has been read. */
  #read = 0;
  #selected: Choice = "onward";

  /** Returns the part of an attack that has been typed, or else chosen with the cursor. */
  draft(view: BattlefieldView): Partial<Attack> {
    if (this.line === "") return chosenBy(settle(this.cursor, view));
    const reading = readLine(this.line);
    return "draft" in reading ? reading.draft : {};
  }

  /** Returns the card that sums up the last level, or null once it has been read. */
  card(view: BattlefieldView, context: Context): Card | null {
    const [{ seat, shots }, { events, outcome, seats }] = [view, context];
    const unread = events.some((event) => event.type === "level ended" && event.level > this.#read);
    // If no person can dismiss the card, it stays until the next shot.
    if (!unread || outcome !== null || (!seats[seat].here && shots.length > 0)) return null;
    const mayEnd = isDecided(view) && seats[seat].here && !isHandingOver(view, context);
    return { choices: mayEnd ? ["onward", "end war"] : ["onward"], selected: this.#selected };
  }

  handle(input: Input, view: BattlefieldView, context: Context): Reply {
    const [key, card] = [keyOf(input), this.card(view, context)];
    const isCursorKey = ARROW_STEPS.has(key) || (this.line === "" && CURSOR_KEYS.includes(key));
    // Typed commands work behind the hand-over screen too.
    if (context.isHidden && (isCursorKey || input.type === "click")) return null;
    const isNumber = card !== null && this.line === "" && numberedChoice(input, card) !== undefined;
    if (
      card !== null && (isCursorKey || input.type === "click" || (isNumber && !context.isHidden))
    ) {
      return this.#useCard(input, card, view, context);
    }
    if (isCursorKey) return this.#useCursor(key, view, context);
    if (input.type === "click") return this.#click(input, view);
    if (key === "enter") return this.#enterLine(view, context);
    if (key === "backspace") this.line = [...this.line].slice(0, -1).join("");
    else if (key === "ctrl-u") this.line = "";
    else this.line = cut((this.line + typedInLatin(input)).trimStart(), LONGEST_LINE);
    return null;
  }

  #useCard(input: Input, card: Card, view: BattlefieldView, context: Context): Reply {
    const [key, { choices }] = [keyOf(input), card];
    if (key === "left") this.#selected = choices[0];
    if (key === "right") this.#selected = choices.at(-1)!;
    const choice = key === "enter"
      ? this.#selected
      : numberedChoice(input, card) ?? choices.find((name) => clicked(input, name));
    if (choice === "end war") return this.#endWar(view, context);
    if (choice === "onward") this.#closeCard(view);
    return null;
  }

  #endWar(view: BattlefieldView, context: Context): Reply {
    const refusal = whyIllegal(view, END_WAR) ??
      (isHandingOver(view, context) ? "End the war on your own turn." : null);
    if (refusal !== null) return { refusal };
    // No action is played while the card is up.
    this.#closeCard(view);
    return { seat: view.seat, action: END_WAR };
  }

  #closeCard(view: BattlefieldView): void {
    this.line = "";
    this.cursor = { ...FIRST_CURSOR, stage: this.cursor.stage === "hidden" ? "hidden" : "shooter" };
    this.#read = view.results.length;
    this.#selected = "onward";
  }

  #useCursor(key: string, view: BattlefieldView, context: Context): Reply {
    const { seat, toMove } = view;
    if (isHandingOver(view, context)) return null;
    const [cursor, arrow] = [settle(this.cursor, view), ARROW_STEPS.get(key)];
    const typed = this.line === "" ? undefined : this.draft(view).from;
    this.line = "";
    if (typed !== undefined && whyCannotFire(view, typed) === null) {
      // An arrow goes on from a soldier who was typed or clicked.
      this.cursor = takeAim({ stage: "shooter", from: typed, to: cursor.to }, view);
    } else if (cursor.stage === "hidden" || key === "backspace") {
      this.cursor = { ...cursor, stage: "shooter" };
    } else if (arrow !== undefined) this.cursor = move(cursor, view, arrow);
    else if (key === " ") this.cursor = swapWeapon(cursor, view);
    else if (cursor.stage === "shooter") this.cursor = takeAim(cursor, view);
    else {
      // Out of turn the arcade refuses the shot, and the aim stays.
      if (toMove === seat) this.cursor = { ...cursor, stage: "shooter", weapon: undefined };
      return fire(seat, cursor);
    }
    return null;
  }

  /** A click types the two digits of its cell, and one on the enemy's area fires. */
  #click(input: Input, view: BattlefieldView): Reply {
    const [own, target] = [clicked(input, "own"), clicked(input, "target")];
    if (own !== null) {
      const refusal = whyCannotFire(view, { row: own[0], column: own[1] });
      if (refusal !== null) return { refusal };
      this.line = own.join("");
    }
    if (target === null) return null;
    const { from, weapon } = this.draft(view);
    if (from === undefined) {
      return { refusal: "First click the soldier who is to fire, on the left." };
    }
    this.#clear();
    return fire(view.seat, { from, to: { row: target[0], column: target[1] }, weapon });
  }

  #enterLine(view: BattlefieldView, context: Context): Reply {
    const reading = readLine(this.line);
    this.line = "";
    if ("mistake" in reading) return { refusal: reading.mistake };
    if ("word" in reading) return this.#obey(reading.word, view, context);
    if (this.card(view, context) !== null) {
      return { refusal: `Press Enter to go on to level ${view.level}.` };
    }
    const { digits, from, to, weapon } = reading.draft;
    if (from === undefined || to === undefined) {
      return {
        refusal: `An attack is four digits, not ${digits}: own row and column, then the target's.`,
      };
    }
    this.#clear();
    return fire(view.seat, { from, to, weapon });
  }

  #obey(word: Word, view: BattlefieldView, context: Context): Reply {
    if (word === "END") return this.#endWar(view, context);
    if (word !== "STAT") return { command: COMMANDS[word] };
    const lines = statLines(view);
    return { page: textPage(`STAT: ${context.seats[view.seat].name}`, lines) };
  }

  #clear(): void {
    this.line = "";
    this.cursor = { ...this.cursor, stage: "hidden", weapon: undefined };
  }
}

/** Whether the player who has fired is still in view in a shared window, until Enter is pressed. */
function isHandingOver({ seat, toMove }: BattlefieldView, { seats }: Context): boolean {
  return toMove !== seat && seats[1 - seat].here;
}

function fire(seat: number, { from, to, weapon }: Attack): Intent<Action> {
  return { seat, action: weapon === undefined ? { from, to } : { from, to, weapon } };
}
