/** Checks and adjusts a command line before it is parsed. */

import type { CommandUnknownOpts } from "@commander-js/extra-typings";
import { UsageError } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { listedGames } from "../games/mod.ts";
import { isGameFile } from "../store/user_games.ts";

/** Matches a flag. A negative number and a lone `-` are values. */
const FLAG = /^-[^\d.]/;

/** An interpreter with no script, which is what the shell leaves of an unquoted `exec:` label. */
const BARE_INTERPRETER =
  /^(?:--\w+=)?(exec:(?:python[\d.]*|node|deno|ruby|java|perl|lua|(?:ba)?sh))$/;

/** The word that stands where a command's name should. */
export function commandNameOf(typed: readonly string[]): string {
  return namesNoCommand(typed) ? "play" : typed[0];
}

/** Returns the words that the parser is to get. Refuses a flag that lacks its value. */
export function prepareArguments(program: CommandUnknownOpts, typed: readonly string[]): string[] {
  const rest = namesNoCommand(typed) ? ["play", ...typed] : [...typed];
  const names: string[] = [];
  for (let command = program;;) {
    if (startsWithTaskSeparator(command, rest)) rest.shift();
    const subcommand = command.commands.find((candidate) => candidate.name() === rest[0]);
    if (subcommand === undefined) {
      checkValues(command, rest);
      checkQuotes(rest);
      // The parser has no flag that takes a value only after `=`, and `--sprt mine` must name a bot.
      return [...names, ...rest.map((word) => word.replace(/^--sprt=/, "--sprt-elo="))];
    }
    names.push(rest.shift()!);
    command = subcommand;
  }
}

/**
 * Whether the command line names no command, and so means `play`. It may start with flags or a
 * game.
 */
function namesNoCommand([first]: readonly string[]): boolean {
  return first === undefined || /^--(?!(help|version)$)/.test(first) ||
    listedGames().some(({ id }) => id === first) || isGameFile(first);
}

/**
 * Whether the words start with a needless `--`, which npm has taught people to type and `deno task`
 * passes on. Before an operand that starts with a dash, it keeps its usual meaning.
 */
function startsWithTaskSeparator(
  command: CommandUnknownOpts,
  [first, next = ""]: readonly string[],
): boolean {
  if (first !== "--") return false;
  const flags = ["--help", "-h", ...command.options.map(({ long }) => long)];
  return command.registeredArguments.length === 0 || !next.startsWith("-") ||
    flags.includes(next.split("=")[0]);
}

/**
 * Refuses a flag that lacks its value, since the parser would take whatever follows it, even
 * another flag.
 */
function checkValues(command: CommandUnknownOpts, args: readonly string[]): void {
  for (let index = 0; index < args.length && args[index] !== "--"; index++) {
    const [name, joined] = args[index].split(/=(.*)/s);
    const option = command.options.find(({ long, required }) => required && long === name);
    if (option === undefined) continue;
    const value = joined ?? args[++index] ?? "";
    const isFlag = joined === undefined && FLAG.test(value);
    if (value.trim() !== "" && !isFlag) continue;
    const found = isFlag ? `, but is followed by the flag ${quote(value)}` : "";
    throw new UsageError(
      `${name} needs a value${found}; write ${option.flags.replace(/[<>]/g, "")}`,
    );
  }
}

/**
 * Refuses an `exec:` label without quotes. Its script would count as another bot, and the
 * interpreter would time out in every game.
 */
function checkQuotes(args: readonly string[]): void {
  for (const [index, word] of args.entries()) {
    const [, label] = BARE_INTERPRETER.exec(word) ?? [];
    const script = args.at(index + 1);
    if (label === undefined || script === undefined || FLAG.test(script)) continue;
    throw new UsageError(`a program's command needs quotes around it: "${label} ${script}"`);
  }
}
