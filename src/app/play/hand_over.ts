import { clicked, type Input, keyOf } from "../../tui/input.ts";
import { drawPopup } from "../../tui/popup.ts";
import { aboveFooter, isInput, type Scene, type Stage, type StageEvent } from "../shell/stage.ts";
import { OUT_OF_TURN } from "./live_match.ts";
import type { Command } from "./pause_menu.ts";
import type { Playfield } from "./playfield.ts";

/**
 * Passes a shared window to `name`. The player who has moved sees the result first, and then the
 * field is hidden until the next one is ready. Returns a command if either broke off.
 */
export async function handOver(
  stage: Stage,
  field: Playfield,
  handle: (event: StageEvent) => Promise<Command | "returned" | null>,
  name: string,
): Promise<Command | "returned" | null> {
  const result: Scene = (canvas) => {
    field.draw(canvas);
    canvas.hotspot("pass");
    return [["Enter", `hand over to ${name}`], ["?", "rules"], ["Esc", "pause"]];
  };
  const blank: Scene = (canvas) => {
    drawPopup(aboveFooter(canvas), {
      title: "HAND OVER",
      lines: [
        `${name}, it is your turn.`,
        "",
        field.notice || "Press Enter when only you can see the screen.",
      ],
    });
    canvas.hotspot("pass");
    return [["Enter", "show my side"], ["?", "rules"], ["Esc", "pause"]];
  };
  for (const scene of field.hidden ? [blank] : [result, blank]) {
    field.hidden = scene === blank;
    // A notice, such as that of a failed save, stays up beside the result.
    if (field.hidden) field.notice = "";
    for (let passed = false; !passed;) {
      const event = await stage.next(scene);
      // Typed commands work here too, and an Enter that ends one is no pass.
      const command = await handle(event);
      if (command !== null) return command;
      passed = isInput(event) && passes(event) &&
        (field.notice === "" || field.notice === OUT_OF_TURN);
    }
  }
  field.hidden = false;
  field.notice = "";
  return null;
}

function passes(input: Input): boolean {
  return keyOf(input) === "enter" || clicked(input, "pass") !== null;
}
