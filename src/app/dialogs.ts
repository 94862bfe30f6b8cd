import { now } from "../host/clock.ts";
import { NAME_LENGTH, NAME_WIDTH } from "../store/names.ts";
import type { Canvas } from "../tui/canvas.ts";
import { type Hint, keyLabel } from "../tui/footer.ts";
import { keyOf, typed } from "../tui/input.ts";
import { Menu } from "../tui/menu.ts";
import type { Page } from "../tui/page.ts";
import { drawPopup } from "../tui/popup.ts";
import { graphemes, padEnd, printable, textWidth, withWidths } from "../tui/text.ts";
import { aboveFooter, isInput, type Scene, type Stage } from "./stage.ts";

/** What lies under a pop-up. */
export type Backdrop = (canvas: Canvas) => unknown;

export interface Question<T> {
  title: string;
  lines?: readonly string[];
  items: readonly (readonly [label: string, value: T])[];
  selected?: number;
  /** What Esc is called, and its answer. */
  escape: readonly [label: string, value: T];
  /** Further keys, each given the item that is selected. */
  shortcuts?: readonly { key: string; label: string; answer(selected: T): T }[];
}

/** A pop-up menu. `question` may be a function, for one that changes with the window. */
export async function choose<T>(
  stage: Stage,
  backdrop: Backdrop,
  question: Question<T> | (() => Question<T>),
): Promise<T> {
  const current = typeof question === "function" ? question : () => question;
  const { items, selected, escape, shortcuts = [] } = current();
  const menu = new Menu(items.map(([label]) => label), selected);
  const hints: Hint[] = [
    ...(items.length > 1 ? [["↑↓", "choose"] as const] : []),
    ["Enter", "select"],
    ...shortcuts.map(({ key, label }): Hint => [keyLabel(key), label]),
    ["Esc", escape[0]],
  ];
  while (true) {
    const input = await stage.input((canvas) => {
      backdrop(canvas);
      drawPopup(canvas, { ...current(), menu });
      return hints;
    });
    if (keyOf(input) === "escape") return escape[1];
    const shortcut = shortcuts.find(({ key }) => key === keyOf(input));
    if (shortcut !== undefined) return shortcut.answer(items[menu.selected][1]);
    const chosen = menu.handle(input);
    if (chosen !== null) return items[chosen][1];
  }
}

/** A pop-up that says something and waits to be dismissed. */
export async function tell(
  stage: Stage,
  backdrop: Backdrop,
  title: string,
  ...lines: string[]
): Promise<void> {
  await choose(stage, backdrop, { title, lines, items: [["OK", null]], escape: ["back", null] });
}

/** A pop-up with no menu, for the moments in which no key does anything. */
export function notice(backdrop: Backdrop, title: string, lines: readonly string[]): Scene {
  return (canvas) => {
    backdrop(canvas);
    drawPopup(canvas, { title, lines, minWidth: 24 });
    return [["Ctrl-C", "leave"]];
  };
}

export interface NameQuestion {
  title: string;
  lines: readonly string[];
  /** Taken if nothing is typed. */
  suggestion: string;
  /** What Esc is called. */
  escape: string;
}

/** Asks for a name in any script. Null if the player presses Esc. */
export async function askName(
  stage: Stage,
  backdrop: Backdrop,
  { title, lines, suggestion, escape }: NameQuestion,
): Promise<string | null> {
  let name = "";
  while (true) {
    const input = await stage.input((canvas) => {
      backdrop(canvas);
      const { accent, muted, background: bg } = canvas.theme;
      const inside = drawPopup(canvas, { title, lines: [...lines, "", ""], minWidth: 30 });
      inside.centre(
        inside.height - 1,
        "NAME ",
        [` ${name}`, { bg, bold: true }],
        ["_", { bg, fg: accent, bold: true }],
        [padEnd(name === "" ? suggestion : "", NAME_WIDTH - textWidth(name)), { bg, fg: muted }],
      );
      return [["Type", "a name"], ["Enter", "confirm"], ["Esc", escape]];
    });
    const key = keyOf(input);
    if (key === "escape") return null;
    if (key === "enter") return name.trim().normalize() || suggestion;
    if (key === "backspace") name = graphemes(name).slice(0, -1).join("");
    if (key === "ctrl-u") name = "";
    const longer = name + printable(typed(input) ?? "");
    const width = await withWidths(() => textWidth(longer));
    if (width <= NAME_WIDTH && longer.length <= NAME_LENGTH) name = longer;
  }
}

/** Shows `page` until it closes. */
export async function showPage(stage: Stage, page: Page): Promise<void> {
  while (true) {
    const event = await stage.next((canvas) => {
      page.draw(aboveFooter(canvas), now());
      return page.hints();
    }, page.wakeAt?.(now()));
    if (page.handle(isInput(event) ? event : null, now()) === "close") return;
  }
}
