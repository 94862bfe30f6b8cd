import { actionOf } from "../../tui/input.ts";
import { choose, rulesPage, showPage } from "../shell/dialogs.ts";
import type { Stage } from "../shell/stage.ts";
import type { GameSaver, SaveAction } from "./game_saver.ts";
import type { Playfield } from "./playfield.ts";
import type { Round } from "./round.ts";
import { waitForWrite } from "./wait_for_write.ts";

/** What a key can ask of the arcade during a game. */
export type Command = "pause" | "restart" | "exit";
export type PauseChoice = "resume" | "restart" | "exit";

/** What the menu needs of the screen that it covers. */
interface PausedScreen {
  stage: Stage;
  round: Round;
  field: Playfield;
  saver?: GameSaver;
  mayResign: boolean;
  askToResign(): Promise<boolean>;
}

interface PauseOptions {
  /** Only the window that owns a game can restart it. */
  restarts: boolean;
  /** If this is given, RESTART shows it and asks for confirmation. */
  restartWarning?: string;
}

/** Shows the menu until the player chooses, and until the window is large enough to go on. */
export async function pauseMenu(
  screen: PausedScreen,
  { restarts, restartWarning }: PauseOptions,
): Promise<PauseChoice> {
  const { stage, field, saver, round: { live: { game } } } = screen;
  const items: [string, PauseChoice | "rules" | "resign" | SaveAction][] = [
    ["RESUME", "resume"],
    ...(restarts ? [["RESTART", "restart"] as [string, PauseChoice]] : []),
    ...(saver?.actions ?? []).map((action): [string, SaveAction] => [action[0], action]),
    ["EXIT", "exit"],
    ...(screen.mayResign ? [["RESIGN", "resign"] as [string, "resign"]] : []),
  ];
  let message = saver?.automatic ? await waitForWrite(stage, field.draw, saver.save()) : "";
  let selected = 0;
  while (true) {
    const choice = await choose<typeof items[number][1]>(stage, field.draw, {
      title: "PAUSED",
      get lines(): string[] {
        return !field.fits ? field.sizeAdvice : message === "" ? [] : [message];
      },
      items,
      selected,
      shortcuts: [{ key: "?", label: "rules", answer: () => "rules" }],
      escape: ["resume", "resume"],
      // A key that pauses the game also resumes it.
      escapes: (input) => actionOf(input, field.preferences.keys) === "pause",
    });
    if (choice === "rules") await showPage(stage, rulesPage(game));
    else if (choice === "resign") {
      if (await screen.askToResign()) return "resume";
    } else if (choice === "restart" && restartWarning !== undefined) {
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
