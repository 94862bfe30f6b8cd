import { UsageError } from "../core/refusal.ts";
import { isTerminal, variable } from "../platform/process.ts";
import { SystemTerminal } from "../platform/terminal.ts";
import { detectDepth } from "../tui/colour.ts";
import { Arcade, type ArcadeOptions } from "./shell/arcade.ts";
import { Quit, Stage } from "./shell/stage.ts";

export function hasTerminal(): boolean {
  return isTerminal("stdin") && isTerminal("stdout");
}

/** Takes the terminal over for `visit`, and gives it back. */
export async function openArcade(
  options: ArcadeOptions,
  visit: (arcade: Arcade) => Promise<unknown>,
): Promise<void> {
  if (!hasTerminal()) {
    throw new UsageError(
      "this needs a terminal, and its input or output is not one; bots play without one in `auto`",
    );
  }
  const { ascii, theme } = options.config;
  const terminal = new SystemTerminal();
  const arcade = new Arcade(
    new Stage(terminal, { ascii, theme, depth: detectDepth(variable), motion: true, bell: false }),
    options,
  );
  try {
    await visit(arcade);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    terminal.close();
    await arcade.flush();
  }
}
