import { NAME_LENGTH, NAME_WIDTH } from "../../formats/names.ts";
import type { Span } from "../../tui/canvas.ts";
import { keyOf, typed } from "../../tui/input.ts";
import { cut, cutStart, graphemes, padEnd, textWidth } from "../../tui/text.ts";
import { type Backdrop, popupOver } from "./dialogs.ts";
import type { Stage } from "./stage.ts";

interface TextQuestion {
  title: string;
  /** They are read for each frame. */
  lines: readonly Span[];
  /** Taken if nothing is typed. */
  suggestion: string;
  /** What Esc is called. */
  escape: string;
}

/** `columns` is the most that may be typed, and `shown` how much of its end is in sight. */
const FIELDS = {
  name: { label: "NAME", shown: NAME_WIDTH, columns: NAME_WIDTH, length: NAME_LENGTH },
  code: { label: "CODE", shown: 12, columns: 12, length: 12 },
  path: { label: "FILE", shown: 60, columns: 1024, length: 1024 },
  // With the longest name before it, a line fills one row of the smallest window.
  line: { label: "SAY", shown: 60, columns: 60, length: 240 },
};

/** Asks for a name, a code, a path or a line, in any script. Null if the player presses Esc. */
export async function askFor(
  kind: keyof typeof FIELDS,
  stage: Stage,
  backdrop: Backdrop,
  question: TextQuestion,
): Promise<string | null> {
  const { title, suggestion, escape } = question;
  const { label, shown, columns, length } = FIELDS[kind];
  let text = "";
  while (true) {
    const input = await stage.input((canvas) => {
      const { accent, muted, background: bg } = canvas.theme;
      const popup = { title, lines: [...question.lines, "", ""], minWidth: shown + 10 };
      const inside = popupOver(backdrop, canvas, popup);
      const end = cutStart(text, shown);
      inside.centre(
        inside.height - 1,
        `${label} `,
        [` ${end}`, { bg, bold: true }],
        ["_", { bg, fg: accent, bold: true }],
        [padEnd(text === "" ? suggestion : "", shown - textWidth(end)), { bg, fg: muted }],
      );
      return [["Type", `a ${kind}`], ["Enter", "confirm"], ["Esc", escape]];
    });
    const key = keyOf(input);
    if (key === "escape") return null;
    if (key === "enter") return text.trim() || suggestion;
    if (key === "backspace") text = graphemes(text).slice(0, -1).join("");
    if (key === "ctrl-u") text = "";
    const longer = cut(text + typed(input), columns);
    if (longer.length <= length && longer.startsWith(text)) text = longer;
  }
}
