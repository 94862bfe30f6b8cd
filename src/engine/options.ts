import { findWord, readChoice, readInteger, type Settings } from "../core/settings.ts";
import { alternatives } from "../core/wording.ts";

/** One `--set` key. */
export interface Option<Value = unknown> {
  about: string;
  initial: string;
  /** Refuses a wrong value in words that call it `name`. */
  read: (name: string, text: string) => Value;
  /** For an option that has an effect only in games played alone, or only in the others. */
  appliesTo?: "alone" | "together";
  /** The settings that a menu can step through, where they are few. */
  values?: readonly string[];
}

/** An option given by its values: a range of whole numbers, a list of choices, or a switch. */
interface PlainOption<Value = unknown> {
  about?: string;
  initial: Value;
  /** The least whole number. Default: 0. */
  min?: number;
  /** The greatest whole number. Default: a million. */
  max?: number;
  choices?: readonly Value[];
}

export type OptionSpecs<Options> = { [Key in keyof Options]: PlainOption<Options[Key]> };

/** All the options of one game. */
export interface OptionSet<Options = unknown> {
  schemas: Readonly<Record<string, Option>>;
  /** The settings of a game that nobody has changed. */
  initial: Settings;
  /** `settings` holds a value for each option. */
  parse: (settings: Settings) => Options;
}

/** A range with more values than this gets no dial on the menu. */
const MOST_DIAL_VALUES = 100;

/** Makes a game's options. `combine` checks them together, and may let one override others. */
export function defineOptions<Options extends object>(
  schemas: { [Key in keyof Options]: Option<Options[Key]> },
  combine: (options: Options) => Options = (options) => options,
): OptionSet<Options> {
  const entries = Object.entries<Option>(schemas);
  const byKey = <Value>(valueOf: (key: string, option: Option) => Value): Record<string, Value> =>
    Object.fromEntries(entries.map(([key, option]) => [key, valueOf(key, option)]));
  return {
    schemas,
    initial: byKey((_key, { initial }) => initial),
    parse: (settings) => combine(byKey((key, { read }) => read(key, settings[key])) as Options),
  };
}

/** Returns a game's options as an `OptionSet`. A user's game gives plain options instead. */
export function optionSetOf<Options>(
  given: OptionSpecs<Options> | OptionSet<Options> | undefined,
): OptionSet<Options> {
  if (typeof (given as OptionSet | undefined)?.parse === "function") {
    return given as OptionSet<Options>;
  }
  const schemas = Object.entries((given ?? {}) as Record<string, PlainOption>)
    .map(([key, plain]) => [key, optionFrom(plain)]);
  return defineOptions(Object.fromEntries(schemas)) as OptionSet<Options>;
}

function optionFrom({ about, initial, min = 0, max = 1e6, choices }: PlainOption): Option {
  if (typeof initial === "number" && choices === undefined) {
    const count = max - min < MOST_DIAL_VALUES ? max - min + 1 : 0;
    const values = Array.from({ length: count }, (_, index) => `${min + index}`);
    const read = integerFrom(min, max);
    return { about: about ?? `${min} to ${max}`, initial: `${initial}`, read, values };
  }
  const all = choices ?? [false, true];
  const wordFor = (value: unknown): string =>
    typeof value === "boolean" ? (value ? "on" : "off") : String(value);
  const values = all.map(wordFor);
  // A config file and `newGame` may give a switch as true or false.
  const read = (name: string, text: string): unknown =>
    all.find((value) => String(value) === text) ??
      all[values.indexOf(readChoice(name, text, values))];
  return { about: about ?? alternatives(values), initial: wordFor(initial), read, values };
}

/** An option that is `on` or `off`, and off at first. */
export function switchOption(about: string): Option<boolean> {
  return optionFrom({ about, initial: false }) as Option<boolean>;
}

export function integerFrom(min: number, max: number): Option<number>["read"] {
  return (name, text) => readInteger(name, text, min, max);
}

/** Reads a whole number in a range, or `word`, such as "none", as null. */
export function integerOr(word: string, min: number, max: number): Option<number | null>["read"] {
  return (name, text) => findWord(text, [word]) ? null : readInteger(name, text, min, max);
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
): Option<Choice>["read"] {
  return (name, text) => readChoice(name, text, choices);
}
