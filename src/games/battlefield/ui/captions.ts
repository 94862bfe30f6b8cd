import { counted } from "../../../core/wording.ts";
import type { Span } from "../../../tui/canvas.ts";
import type { Colour } from "../../../tui/colour.ts";
import type { Theme } from "../../../tui/look.ts";
import { readLine, type Word, WORDS } from "./command_line.ts";
import { isOpen, reaches, soldierAt } from "../rules/reach.ts";
import { whyCannotFire, whyIllegal } from "../rules/legality.ts";
import { cellName, rankName } from "../rules/notation.ts";
import type { Attack, BattlefieldView, Shot } from "../rules/types.ts";

const MEANINGS: Record<Word, string> = {
  PAUSE: "saves, and opens the pause menu",
  STAT: "shows how the war stands",
  HELP: "shows the rules",
  QUIT: "leaves for the main menu",
  EXIT: "leaves for the main menu",
  END: "ends a war that is already decided",
};
const NEXT_DIGIT = ["own row", "own column", "target row", "target column"];

/** Describes a shot in at most 80 columns. `isIncoming` means that the reader was fired at. */
export function shotLine(shot: Shot, name: string, isIncoming: boolean, theme: Theme): Span[] {
  const { rank, weapon, to, result, victim, points, bonus } = shot;
  const gain = bonus > 0 ? `+${points - bonus}, bonus +${bonus}` : `+${points}`;
  const fallen = victim === null ? "" : rankName(victim);
  const why = {
    "out of reach": ", a round lost",
    blasted: " already, a round lost",
    miss: ", nobody there",
    hit: isIncoming ? ", one of yours" : `, wounded, ${gain}`,
    kill: isIncoming ? `, your ${fallen}` : `, ${fallen}, ${gain}`,
  }[result];
  const { word, fg } = shotWord(shot, isIncoming, theme);
  return [
    [`${name}'s ${rankName(rank)}, ${weapon} → ${cellName(to)}: `, { fg: theme.muted }],
    [word, { fg, bold: true }],
    [why, { fg }],
  ];
}

/** Returns the word and the colour for a shot's result. A loss differs from a kill in both. */
export function shotWord(
  { result }: Shot,
  isIncoming: boolean,
  theme: Theme,
): { word: string; fg: Colour } {
  if (isIncoming && result === "kill") return { word: "LOST", fg: theme.danger };
  if (isIncoming && result === "hit") return { word: "WOUNDED", fg: theme.warning };
  const { muted, text, info, accent } = theme;
  const colours = { "out of reach": muted, blasted: muted, miss: text, hit: info, kill: accent };
  return { word: result.toUpperCase(), fg: colours[result] };
}

/** Says what Enter would do with `line`, which is not empty. */
export function linePreview(line: string, view: BattlefieldView, theme: Theme): Span[] {
  const quiet = { fg: theme.muted };
  const word = WORDS.find((word) => word.startsWith(line.trim().toUpperCase()));
  if (word !== undefined) return [[`${word} ${MEANINGS[word]}`, quiet]];
  const reading = readLine(line);
  if ("mistake" in reading) return [[reading.mistake, { fg: theme.warning }]];
  if ("word" in reading) return [];
  const { draft } = reading;
  const isOnCourse = draft.from === undefined || whyCannotFire(view, draft.from) === null;
  const next = draft.digits < 4 && isOnCourse ? `Next: ${NEXT_DIGIT[draft.digits]}` : "";
  return [...attackPreview(draft, view, theme), [`${draft.from ? "  " : ""}${next}`, quiet]];
}

/** Says who would fire which weapon, and whether the shot could score. */
export function attackPreview(
  { from, to, weapon }: Partial<Attack>,
  view: BattlefieldView,
  theme: Theme,
): Span[] {
  if (from === undefined) return [];
  const wrong = { fg: theme.warning };
  const reason = to === undefined
    ? whyCannotFire(view, from)
    : whyIllegal(view, { from, to, weapon });
  if (reason !== null) return [[reason, wrong]];
  const soldier = soldierAt(view.soldiers, from)!;
  const held = weapon ?? soldier.weapon;
  const rounds = held === soldier.weapon ? soldier.rounds : view.arsenal[held][0];
  const name = `${rankName(soldier.rank)} ${cellName(from)}`;
  const shooter = `${name}, ${held}, ${counted(rounds, "round")}`;
  if (to === undefined) return [shooter];
  const prospect: Span = !reaches(view, soldier, to)
    ? ["OUT OF REACH", wrong]
    : isOpen(view.target[to.row][to.column])
    ? ["in reach", { fg: theme.accent }]
    : ["ALREADY BLASTED", wrong];
  return [`${shooter} → ${cellName(to)} `, prospect];
}
