import { readChoice, readInteger, type Settings } from "../core/settings.ts";

/** One `--set` key. */
export interface Option<Value = unknown> {
  about: string;
  initial: string;
  /** Refuses a wrong value in words that call it `name`. */
  read: (name: string, text: string) => Value;
  /** For an option that has an effect only in games played alone, or only in the others. */
  appliesTo?: "alone" | "together";
}

/** All the options of one game. */
export interface OptionSet<Options = unknown> {
  schemas: Readonly<Record<string, Option>>;
  /** The settings of a game that nobody has changed. */
  initial: Settings;
  /** `settings` holds a value for each option. */
  parse: (settings: Settings) => Options;
}

/** `combine` checks the options against each other, and may let one override others. */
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

export function integerFrom(min: number, max: number): Option<number>["read"] {
  return (name, text) => readInteger(name, text, min, max);
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
): Option<Choice>["read"] {
  return (name, text) => readChoice(name, text, choices);
}
