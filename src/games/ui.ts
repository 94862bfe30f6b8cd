/** What a game tells the arcade's menus about itself. */

import type { Settings } from "../core/settings.ts";
import type { Occupant } from "../engine/start_match.ts";
import type { Colour } from "../tui/colour.ts";
import type { Bindings } from "../tui/input.ts";
import type { Page } from "../tui/page.ts";
import type { Sprite } from "../tui/pixels.ts";
import type { Challenge, Goal } from "./challenge.ts";

export interface GameUi {
  title: string;
  tagline: string;
  /** The title fades from the first to the second. */
  titleColours: readonly [Colour, Colour];
  /** A small picture for either side of the menu, up to 20 pixels wide and 16 high. */
  emblem: Sprite;
  menu: readonly MenuItem[];
  dials: readonly Dial[];
  /** By option: a page on which to choose among its built-in values and the user's files. */
  pickers?: Readonly<Record<string, (preferences: Preferences, files: OptionFiles) => Page>>;
  /** The options that those pages set beside their own. The menu names any that is changed. */
  pickedWith?: readonly string[];
  /** The rules behind `?`. A line that starts with `# ` is a heading. */
  help: readonly string[];
  /** A short form of the rules, shown before a player's first game. `# ` starts a heading. */
  instructions?: readonly string[];
  /** The kinds of game that a person is offered before each one, while no option is changed. */
  presets?: Presets;
  /** The name of an opponent that cannot lose. The records do not count it among those to beat. */
  unbeatable?: string;
  /** The defaults of what `config.json` may change. */
  appearance: Appearance;
  naming: Naming;
  saving: Saving;
  ranking: Ranking | null;
  /** The game of a UTC day, counted from 1970. Absent: there is no daily run. */
  daily?(day: number): DailyGame;
  /** The stages of the journey, in groups. Absent: there is no journey. */
  journey?(): readonly JourneyGroup[];
  /** Whether the first game of a person alone stands still until a key, in place of a countdown. */
  waitsForFirstKey?: boolean;
  /** A way to play in rounds that follow each other without a key. It needs `badgeOf`. */
  shortRounds?: ShortRounds;
  /** How the board marks a seat among three or more. Seats that share a name get the letter. */
  badgeOf?(seat: number, appearance: Appearance): { letter: string; colour: Colour };
  /** What the GAME OVER pop-up calls another game. */
  againLabel: string;
}

interface ShortRounds {
  title: string;
  /** The switch that makes a game one such round. */
  option: string;
  /** The first seat to win this many rounds wins the series. */
  wins: number;
  /** The options with a dial that still have an effect. */
  keeps: readonly string[];
}

export interface Presets {
  title: string;
  /** Each has the settings that differ from the initial ones. They hold for that game only. */
  choices: readonly { label: string; about: string; settings: Settings }[];
}

/**
 * An option that the OPTIONS page offers. At a table of friends, the first of `keys` steps forward
 * through `values`, and the second back.
 */
export interface Dial {
  option: string;
  label: string;
  keys: readonly string[];
  values: readonly string[];
  /** Returns the value in words, or null to hide a dial without effect. Default: the setting. */
  show?(settings: Settings): string | null;
  /** Returns the other settings that must change with this one, so that a game can start. */
  adjust?(settings: Settings): Settings;
}

/** The dials that have an effect with these settings. */
export function shownDials({ dials }: GameUi, settings: Settings): Dial[] {
  return dials.filter((dial) => dial.show?.(settings) !== null);
}

/** What the arcade gives the page for an option that may name a file. */
export interface OptionFiles {
  /** Where the user's files go. */
  folder: string;
  names: readonly string[];
  /** The setting for a built-in value or a file. Refuses a file that cannot be read. */
  read(name: string): string;
  /** The best score with these settings, or null. */
  best(settings: Settings): number | null;
}

/** Whether players are numbered or asked for their names. If asked, bots get `computerNames`. */
type Naming = { kind: "numbered" } | { kind: "asked"; computerNames: readonly string[] };

/** `on request` puts SAVE in the pause menu. A game of turns at two terminals is always saved. */
type Saving =
  | { when: "never" }
  | { when: "on request" | "every step"; seatCounts: readonly number[] };

export interface DailyGame {
  /** `title` names the run and `unit` one of its steps, in the line that a player shares. */
  title: string;
  unit: string;
  goal: Goal;
  /** The steps that earn each medal, as multiples of the steps that the game's best bot takes. */
  margins: readonly [silver: number, gold: number];
  /** The settings that differ from the initial ones. */
  settings: Settings;
}

export interface JourneyGroup {
  name: string;
  colour: Colour;
  background: Colour;
  stages: readonly JourneyStage[];
}

export interface JourneyStage extends Challenge {
  /** One line that teaches the stage. */
  hint: string;
}

interface Ranking {
  title: string;
  /** How many of the best are shown, and so how good a score must be to be asked for a name. */
  places: number;
  /** The lowest score that is ranked. */
  lowest: number;
  /** The table for a person playing alone with these settings; null for practice. */
  table(settings: Settings): string | null;
  /** What people are shown in place of a table's name, which files and JSON keep. */
  headings?: ReadonlyMap<string, string>;
}

export type MenuItem = { label: string; about: string } & MenuAction;

export interface PlayAction {
  play: readonly Occupant[];
  /** Makes a page that is shown before the game, and closes by itself. */
  intro?(preferences: Preferences): Page;
  /** In a duel with a bot, describes each of the two seats, so that the person can take either. */
  sides?: readonly [string, string];
}

type MenuAction =
  | PlayAction
  | { submenu: readonly MenuItem[] }
  | { page(preferences: Preferences): Page }
  | {
    open: "party" | "shortRounds" | "friends" | "load" | "records" | "ranking" | "help" | "exit";
  };

/** The default keys for moving or steering. */
export const ARROW_KEYS = { up: ["up"], left: ["left"], down: ["down"], right: ["right"] };

/** Each record is keyed by the names that the game gives its own parts. */
export interface Appearance {
  /** The key bindings. A screen reads them with `actionOf`, and names them with `keysLabel`. */
  keys: Bindings;
  colours: Readonly<Record<string, Colour>>;
  glyphs: Readonly<Record<string, string>>;
}

/** A game's appearance and settings as this user has them. */
export interface Preferences extends Appearance {
  readonly settings: Settings;
  /** Changes settings for now and for later runs. */
  remember(changes: Settings): void;
}
