import type { Game } from "../games/game.ts";
import { choose, showPage } from "./dialogs.ts";
import { rulesPage } from "./pages.ts";
import type { Playfield } from "./playfield.ts";
import type { Stage } from "./stage.ts";

export type PauseChoice = "resume" | "restart" | "exit";

/** An item that does something and stays in the menu, such as SAVE. It says how it went. */
export type Errand = readonly [label: string, run: () => Promise<string>];

export interface PauseOptions {
  errands?: readonly Errand[];
  message?: string;
  /** Only the window that owns a game can restart it. */
  restarts?: boolean;
}

/** Holds the game until the player chooses, and until the window is large enough to go on. */
export async function pauseMenu(
  stage: Stage,
  game: Game,
  field: Playfield,
  { errands = [], message = "", restarts = true }: PauseOptions,
): Promise<PauseChoice> {
  const items: [string, PauseChoice | "rules" | Errand][] = [
    ["RESUME", "resume"],
    ...(restarts ? [["RESTART", "restart"] as [string, PauseChoice]] : []),
    ...errands.map((errand): [string, Errand] => [errand[0], errand]),
    ["EXIT", "exit"],
  ];
  let selected = 0;
  while (true) {
    const choice = await choose<typeof items[number][1]>(stage, field.draw, () => ({
      title: "PAUSED",
      lines: !field.fits ? field.sizeAdvice : message === "" ? [] : [message],
      items,
      selected,
      shortcuts: [{ key: "?", label: "rules", answer: () => "rules" }],
      escape: ["resume", "resume"],
    }));
    if (choice === "rules") await showPage(stage, rulesPage(game));
    else if (typeof choice === "string") {
      if (choice !== "resume" || field.fits) return choice;
    } else {
      selected = items.findIndex(([, value]) => value === choice);
      message = await choice[1]();
    }
  }
}
