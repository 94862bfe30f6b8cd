import type { Game } from "../../games/game.ts";
import { actionOf, type Bindings } from "../../tui/input.ts";
import { choose, showPage } from "../shell/dialogs.ts";
import { rulesPage } from "../menus/pages.ts";
import type { Playfield } from "./playfield.ts";
import type { Stage } from "../shell/stage.ts";
import { waitForWrite } from "./wait_for_write.ts";

export type PauseChoice = "resume" | "restart" | "exit";

/** An item that does something and stays in the menu, such as SAVE. It says how it went. */
export type PauseAction = readonly [label: string, run: () => Promise<string>];

interface PauseOptions {
  /** The game's keys. One that pauses it also resumes it. */
  keys: Bindings;
  actions?: readonly PauseAction[];
  message?: string;
  /** Only the window that owns a game can restart it. */
  restarts?: boolean;
  /** With this, RESTART asks first. */
  restartWarning?: string;
}

/** Holds the game until the player chooses, and until the window is large enough to go on. */
export async function pauseMenu(
  stage: Stage,
  game: Game,
  field: Playfield,
  { keys, actions = [], message = "", restarts = true, restartWarning }: PauseOptions,
): Promise<PauseChoice> {
  const items: [string, PauseChoice | "rules" | PauseAction][] = [
    ["RESUME", "resume"],
    ...(restarts ? [["RESTART", "restart"] as [string, PauseChoice]] : []),
    ...actions.map((action): [string, PauseAction] => [action[0], action]),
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
      escapes: (input) => actionOf(input, keys) === "pause",
    }));
    if (choice === "rules") await showPage(stage, rulesPage(game));
    else if (choice === "restart" && restartWarning !== undefined) {
      const isSure = await choose(stage, field.draw, {
        title: "RESTART?",
        lines: [restartWarning],
        items: [["KEEP PLAYING", false], ["RESTART", true]],
        escape: ["back", false],
      });
      if (isSure) return choice;
    } else if (typeof choice === "string") {
      if (choice !== "resume" || field.fits) return choice;
    } else {
      selected = items.findIndex(([, value]) => value === choice);
      message = await waitForWrite(stage, field.draw, choice[1]());
    }
  }
}
