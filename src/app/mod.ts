import { UsageError } from "../core/refusal.ts";
import { exit, isTerminal, variable } from "../platform/process.ts";
import { HANGUP_STATUS, SystemTerminal } from "../platform/terminal.ts";
import { detectDepth, needsAscii } from "../tui/capabilities.ts";
import { Arcade, type ArcadeOptions } from "./shell/arcade.ts";
import { Stage } from "./shell/stage.ts";

export function hasTerminal(): boolean {
  return whyNoTerminal() === null;
}

function whyNoTerminal(): string | null {
  if (!isTerminal("stdin") || !isTerminal("stdout")) return "its input or output is not one";
  return variable("TERM") === "dumb" ? "TERM=dumb is one that cannot move its cursor" : null;
}

/** Takes the terminal over for `visit`, and gives it back. */
export async function openArcade(
  options: ArcadeOptions,
  visit: (arcade: Arcade) => Promise<unknown>,
): Promise<void> {
  const problem = whyNoTerminal();
  if (problem !== null) {
    throw new UsageError(
      `this needs a terminal, and ${problem}; bots play without one in \`auto\``,
    );
  }
  const { theme, themeName, motion, bell } = options.config;
  const ascii = options.config.ascii || needsAscii(variable);
  const terminal = new SystemTerminal();
  const look = { ascii, depth: detectDepth(variable), theme, themeName, motion, bell };
  const arcade: Arcade = new Arcade(new Stage(terminal, look), {
    ...options,
    async invite(game, backdrop): Promise<void> {
      // Loaded only now, since ssh2 would hold up the first screen.
      const { inviteFriend } = await import("./tables/invite.ts");
      await inviteFriend(arcade, game, backdrop, options.networkHost);
    },
  });
  try {
    await arcade.stage.run(() => visit(arcade));
  } finally {
    terminal.close();
    await arcade.flush();
  }
  // Exit at once if the terminal has stopped reading, since printing a report would block for ever.
  if (terminal.isLost) exit(HANGUP_STATUS);
}
