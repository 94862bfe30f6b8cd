import { counted } from "../../../core/wording.ts";
import type { Span } from "../../../tui/canvas.ts";
import type { Theme } from "../../../tui/look.ts";
import { readLine, type Word, WORDS } from "./command_line.ts";
import { isOpen, reaches, soldierAt } from "../rules/reach.ts";
import { whyCannotFire, whyIllegal } from "../rules/legality.ts";
import { cellName, rankName } from "../rules/notation.ts";
import type { BattlefieldView, Shot } from "../rules/types.ts";

const MEANINGS: Record<Word, string> = {
  PAUSE: "saves, and opens the pause menu",
  STAT: "shows how the war stands",
  HELP: "shows the rules",
  QUIT: "leaves for the main menu",
  EXIT: "leaves for the main menu",
};
const NEXT_DIGIT = ["own row", "own column", "target row", "target column"];

/** What a shot did, and why. It fits 80 columns with any name. */
export function shotLine(shot: Shot, name: string, theme: Theme): Span[] {
  const { rank, weapon, to, result, victim, points, bonus } = shot;
  const gain = bonus > 0 ? `+${points - bonus}, bonus +${bonus}` : `+${points}`;
  const [why, fg] = ({
    "out of reach": ["a round lost", theme.muted],
    blasted: ["already, a round lost", theme.muted],
    miss: ["nobody there", theme.text],
    hit: [`wounded, ${gain}`, theme.warning],
    kill: [`${victim === null ? "" : `${rankName(victim)}, `}${gain}`, theme.danger],
  } as const)[result];
  return [
    [`${name}'s ${rankName(rank)}, ${weapon} → ${cellName(to)}: `, { fg: theme.muted }],
    [result.toUpperCase(), { fg, bold: true }],
    [`${result === "blasted" ? "" : ","} ${why}`, { fg }],
  ];
}

/** What Enter would do with `line`. While it is empty, that is `idle`. */
export function preview(line: string, view: BattlefieldView, idle: string, theme: Theme): Span[] {
  const [quiet, wrong] = [{ fg: theme.muted }, { fg: theme.warning }];
  const start = line.trim().toUpperCase();
  if (start === "") return [[idle, quiet]];
  const word = WORDS.find((word) => word.startsWith(start));
  if (word !== undefined) return [[`${word} ${MEANINGS[word]}`, quiet]];
  const reading = readLine(line);
  if (!("draft" in reading)) return "mistake" in reading ? [[reading.mistake, wrong]] : [];
  const { digits, from, to, weapon } = reading.draft;
  if (from === undefined) return [[`Next: ${NEXT_DIGIT[digits]}`, quiet]];
  const reason = to === undefined
    ? whyCannotFire(view, from)
    : whyIllegal(view, { from, to, weapon });
  if (reason !== null) return [[reason, wrong]];
  const soldier = soldierAt(view.soldiers, from)!;
  const held = weapon ?? soldier.weapon;
  const rounds = held === soldier.weapon ? soldier.rounds : view.arsenal[held][0];
  const shooter = `${rankName(soldier.rank)} ${cellName(from)}, ${held}, ${
    counted(rounds, "round")
  }`;
  if (to === undefined) return [shooter, [`  Next: ${NEXT_DIGIT[digits]}`, quiet]];
  const prospect: Span = !reaches(view, soldier, to)
    ? ["OUT OF REACH", wrong]
    : isOpen(view.target[to.row][to.column])
    ? ["in reach", { fg: theme.accent }]
    : ["ALREADY BLASTED", wrong];
  return [`${shooter} → ${cellName(to)} `, prospect];
}
