import type { Canvas } from "../../../tui/canvas.ts";
import type { Hint } from "../../../tui/footer.ts";
import { clicked, type Input, keyOf, typedInLatin } from "../../../tui/input.ts";
import { textPage } from "../../../tui/page.ts";
import { cut } from "../../../tui/text.ts";
import type { Intent, Screen, ScreenContext } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import { whyCannotFire } from "../rules/legality.ts";
import type { BattlefieldTypes } from "../rules/mod.ts";
import type { Attack, BattlefieldView } from "../rules/types.ts";
import { readLine, type Word } from "./command_line.ts";
import { drawPicture } from "./picture.ts";
import { statLines, warLines } from "./reports.ts";

const LONGEST_LINE = 16;
const COMMANDS = { PAUSE: "pause", HELP: "help", QUIT: "exit", EXIT: "exit" } as const;
const VERDICTS: Record<string, string> = {
  levels: "The war goes to whoever won more levels.",
  points: "The levels are even, so points decide.",
  draw: "Levels and points are both even.",
};

export class BattlefieldScreen implements Screen<BattlefieldTypes> {
  readonly #appearance: Appearance;
  /** What has been typed, by seat, since two people may share the window. */
  readonly #lines = ["", ""];
  /** By seat, the last level whose summary has been read. */
  readonly #read = [0, 0];

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  draw(canvas: Canvas, view: BattlefieldView, context: ScreenContext<BattlefieldTypes>): void {
    const [line, summary] = [this.#lines[view.seat], this.waits(view, context)];
    drawPicture(canvas, { view, context, line, summary, appearance: this.#appearance });
  }

  waits({ shots, seat }: BattlefieldView, context: ScreenContext<BattlefieldTypes>): boolean {
    const unread = context.events
      .some((event) => event.type === "level ended" && event.level > this.#read[seat]);
    if (!unread || context.outcome !== null) return false;
    // With nobody to take it down, it stays until the next shot.
    return context.seats[seat].here || shots.length === 0;
  }

  hints(view: BattlefieldView, context: ScreenContext<BattlefieldTypes>): Hint[] {
    const words: Hint = ["PAUSE STAT HELP QUIT", "any time"];
    if (this.waits(view, context)) return [["Enter", "go on"], words];
    return view.toMove === view.seat ? [["0134", "fire"], ["P/S/B", "swap"], words] : [words];
  }

  handle(
    input: Input,
    view: BattlefieldView,
    context: ScreenContext<BattlefieldTypes>,
  ): Intent<Attack> | null {
    const { seat } = view;
    const [key, line] = [keyOf(input), this.#lines[seat]];
    const reading = this.waits(view, context);
    if (clicked(input, "onward") || (reading && key === "enter" && line.trim() === "")) {
      this.#read[seat] = view.results.length;
      this.#lines[seat] = "";
    } else if (input.type === "click") return this.#click(input, view);
    else if (key === "enter") return this.#enter(view, context);
    else if (key === "backspace") this.#lines[seat] = [...line].slice(0, -1).join("");
    else if (key === "ctrl-u") this.#lines[seat] = "";
    else this.#lines[seat] = cut((line + typedInLatin(input)).trimStart(), LONGEST_LINE);
    return null;
  }

  summary(view: BattlefieldView, { seats, outcome }: ScreenContext<BattlefieldTypes>): string[] {
    if (view.toMove !== null || outcome === null) return [];
    return [VERDICTS[outcome.end] ?? "", " ", ...warLines(view, seats.map(({ name }) => name))];
  }

  #enter(view: BattlefieldView, context: ScreenContext<BattlefieldTypes>): Intent<Attack> | null {
    const { seat } = view;
    const line = this.#lines[seat];
    this.#lines[seat] = "";
    if (line === "") return null;
    const reading = readLine(line);
    if ("mistake" in reading) return { refusal: reading.mistake };
    if ("word" in reading) return obey(reading.word, view, context.seats[seat].name);
    if (this.waits(view, context)) {
      return { refusal: `Press Enter to go on to level ${view.level}.` };
    }
    const { digits, from, to, weapon } = reading.draft;
    if (from === undefined || to === undefined) {
      return {
        refusal: `An attack is four digits, not ${digits}: own row and column, then the target's.`,
      };
    }
    return { seat, action: weapon === undefined ? { from, to } : { from, to, weapon } };
  }

  /** A click types the two digits of its cell, and one on the enemy's area fires. */
  #click(input: Input, view: BattlefieldView): Intent<Attack> | null {
    const { seat } = view;
    const [own, target] = [clicked(input, "own"), clicked(input, "target")];
    if (own !== null) {
      const refusal = whyCannotFire(view, { row: own[0], column: own[1] });
      if (refusal !== null) return { refusal };
      this.#lines[seat] = own.join("");
    }
    if (target === null) return null;
    const reading = readLine(this.#lines[seat]);
    const from = "draft" in reading ? reading.draft.from : undefined;
    if (from === undefined) {
      return { refusal: "First click the soldier who is to fire, on the left." };
    }
    this.#lines[seat] = "";
    return { seat, action: { from, to: { row: target[0], column: target[1] } } };
  }
}

function obey(word: Word, view: BattlefieldView, name: string): Intent<Attack> {
  if (word !== "STAT") return { command: COMMANDS[word] };
  const lines = statLines(view);
  return { page: textPage(`STAT: ${name}`, () => lines) };
}
