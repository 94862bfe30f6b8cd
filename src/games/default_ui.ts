/** The menus, the title and the bots' names of a game that does not give its own. */

import type { GameDefinition } from "../engine/definition.ts";
import { fingerprint } from "../engine/json_data.ts";
import { canBeSearched } from "../engine/views.ts";
import type { Sprite } from "../tui/pixels.ts";
import { autoPlayItem, EXIT_ITEM, LOAD_ITEM } from "./menu_items.ts";
import { seatColour } from "./seat_looks.ts";
import type { BundledBots, GameSpec } from "./spec.ts";
import { ARROW_KEYS, type Dial, type GameUi, type MenuItem } from "./ui.ts";

/** No dial gets these keys, since a table of friends uses them for its clock, inviting and talk. */
const TABLE_KEYS = "cit";
/** A table's row of dials has room for this many. The other options are set with `--set`. */
const MOST_DIALS = 4;
/** A longer menu leaves out HOW TO PLAY, since `?` shows the rules too. */
const MENU_ROWS = 6;
const SECOND_KEYS = { up2: ["w"], left2: ["a"], down2: ["s"], right2: ["d"], enter2: ["e"] };

/** Returns `game` with a default for each required member of `GameUi` that it leaves out. */
export function uiOf(game: GameSpec, definition: GameDefinition): GameUi {
  const { id, seatCounts, realTime, options } = definition;
  const { help = ["This game has not written down its rules."] } = game;
  const isRanked = seatCounts.includes(1) && game.scores !== undefined;
  const {
    title = id,
    tagline = taglineOf(game.help ?? []),
    titleColours = [seatColour(0), seatColour(1)],
    emblem = emblemOf(id, titleColours),
    ranking = !isRanked ? null : {
      title: "HIGH SCORES",
      places: 10,
      lowest: 1,
      table: (settings) =>
        Object.keys(options.schemas).map((key) => `${key} ${settings[key]}`).join(", ") ||
        "All scores",
    },
    menu = menuOf(definition, ranking !== null),
    dials = dialsOf(definition),
    appearance = {
      keys: { ...ARROW_KEYS, enter: ["enter"], ...(realTime && SECOND_KEYS) },
      colours: {},
      glyphs: {},
    },
    naming = { kind: "numbered" },
    saving = { when: realTime ? "on request" : "every step", seatCounts },
    againLabel = "PLAY AGAIN",
  } = game;
  return {
    ...game,
    ...{ title: title.toUpperCase(), tagline, titleColours, emblem, help, appearance, againLabel },
    ...{ menu, dials, naming, saving, ranking },
  };
}

/** The first sentence of the help, if that is short enough for the title screen. */
function taglineOf(help: readonly string[]): string {
  const [sentence] = (help.find((line) => !line.startsWith("# ")) ?? "").split(/\.(?: |$)/);
  return sentence.length <= 60 ? sentence : "";
}

/** A symmetrical pattern that follows from the game's id, so that each game has its own. */
function emblemOf(id: string, [a, b]: GameUi["titleColours"]): Sprite {
  const rows = [0, 1, 2, 3, 4].flatMap((y) => {
    const dot = (x: number): string =>
      ["  ", "aa", "bb"][parseInt(fingerprint([id, x, y]), 16) % 3];
    const row = [0, 1, 2, 3, 2, 1, 0].map(dot).join("");
    return [row, row];
  });
  return { rows, colours: { a, b } };
}

function menuOf({ seatCounts }: GameDefinition, isRanked: boolean): MenuItem[] {
  const only = (isOffered: boolean, ...items: MenuItem[]): MenuItem[] => isOffered ? items : [];
  const items = [
    ...only(seatCounts.includes(1), {
      label: "SINGLE PLAY",
      about: "Play alone",
      play: ["person"],
    }),
    ...only(
      seatCounts.includes(2),
      { label: "PLAYER VS COMPUTER", about: "Choose an opponent", play: ["person", "bot"] },
    ),
    ...only(
      seatCounts.some((count) => count > 2),
      { label: "PARTY", about: "People and bots at one board", open: "party" },
    ),
    autoPlayItem(seatCounts[0]),
    LOAD_ITEM,
    ...only(isRanked, { label: "HIGH SCORES", about: "The ten best games", open: "ranking" }),
  ];
  const rules: MenuItem = { label: "HOW TO PLAY", about: "The rules", open: "help" };
  return [...items, ...only(items.length + 2 <= MENU_ROWS, rules), EXIT_ITEM];
}

/** Each dial's key is the first letter of its option that is still free. */
function dialsOf({ options }: GameDefinition): Dial[] {
  const taken = new Set(TABLE_KEYS);
  return Object.entries(options.schemas).flatMap(([option, { values = [] }]) => {
    if (values.length < 2) return [];
    const letters = `${option.toLowerCase()}abdefghjkl`.match(/[a-z]/g)!;
    const key = letters.find((letter) => !taken.has(letter)) ?? "";
    taken.add(key);
    return [{ option, label: option.toUpperCase(), keys: [key], values }];
  }).slice(0, MOST_DIALS);
}

/** The generic bots of `src/bots/generic`, as the menus describe them. */
export function genericBotNotes(rules: GameSpec): BundledBots {
  const random = "any legal move";
  if (!canBeSearched(rules)) {
    return { demoBot: "random", opponents: { EASY: "random" }, notes: { random } };
  }
  return {
    demoBot: "hard",
    opponents: { EASY: "random", MEDIUM: "medium", HARD: "hard" },
    notes: { random, medium: "looks a little way ahead", hard: "plays out thousands of games" },
  };
}
