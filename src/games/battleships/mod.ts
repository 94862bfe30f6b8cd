import { rgb } from "../../tui/colour.ts";
import { defineGame } from "../api.ts";
import { autoPlayItem, EXIT_ITEM, FRIEND_ITEM, LOAD_ITEM } from "../menu_items.ts";
import { legalActions, mayGiveEarly } from "./rules/actions.ts";
import { observation } from "./observation.ts";
import { review } from "./review.ts";
import { rules } from "./rules/mod.ts";
import { appearance } from "./ui/appearance.ts";
import { daily } from "./ui/daily.ts";
import { dials } from "./ui/dials.ts";
import { BattleshipsScreen } from "./ui/screen.ts";

export default defineGame({
  ...rules,
  title: "BATTLESHIPS",
  tagline: "Find their fleet before they find yours",
  titleColours: [rgb(0x0087ff, "brightBlue"), rgb(0x87ffff, "brightCyan")],
  emblem: {
    colours: {
      "#": rgb(0xb2b2b2, "silver"),
      "=": rgb(0x6c6c6c, "grey"),
      "~": appearance.colours.water,
      "*": appearance.colours.miss,
      F: appearance.colours.hit,
    },
    rows: [
      "     FF#            ",
      "       #            ",
      "       ##         * ",
      "    #  ###     ##***",
      "    # #####  ##   * ",
      "  ######### ###     ",
      "=================== ",
      " =================  ",
      "~~===============~ ~",
      "~~~~~~~~~~~~~~~~~~~~",
    ],
  },
  menu: [
    { label: "PLAYER VS COMPUTER", about: "You fire first", play: ["person", "bot"] },
    { ...FRIEND_ITEM, label: "PLAYER VS PLAYER" },
    autoPlayItem(2),
    LOAD_ITEM,
    EXIT_ITEM,
  ],
  presets: {
    title: "WHICH FLEET?",
    choices: [
      { label: "FREE", about: "8x8, six ships of any shape", settings: {} },
      {
        label: "CLASSIC",
        about: "10x10, straight ships of 5, 4, 3, 3 and 2",
        settings: { fleet: "classic" },
      },
    ],
  },
  help: [
    "# The fleets",
    "Your sea is on the left, and the enemy's on the right. A ship is a group of cells joined " +
    "side to side, so two ships touch at corners at most. Free ships have any shape; classic " +
    "ones are straight.",
    "",
    "# Arranging",
    "Tab chooses a ship, the arrows move it and R turns it; or click it, then its new place. " +
    "Space gives a random layout, and Enter accepts.",
    "",
    "# Firing",
    "Aim with the arrows or type a cell such as b7, and press Enter; or click the cell. " +
    "A hit earns another shot. A cell already shot at is refused and costs nothing. " +
    "Sink every enemy ship to win. The game is saved after every shot.",
    "",
    "# The daily run",
    "T on the menu hides the same fleet from everyone. Sink it in the fewest shots; " +
    "only your first try of the day counts.",
    "",
    "# The marks",
    "~ water (blue)   █ ship (black)   o miss (orange)   X hit (red)",
    "/ sunk ship      • the latest shot",
  ],
  appearance,
  dials,
  saving: { when: "every step", seatCounts: [2] },
  ranking: null,
  daily,
  createScreen: (preferences) => new BattleshipsScreen(preferences),
  bellEvents: ["hit", "sank"],
  mayGiveEarly,
  exchange: true,
  review,
  observation,
  savedViews: { actionsIn: legalActions },
  bots: {
    demoBot: "champion",
    opponents: { EASY: "deckhand", MEDIUM: "gunner", HARD: "champion" },
    notes: {
      random: "any cell not yet shot at",
      deckhand: "follows up a hit, clumsily",
      gunner: "guesses, then finishes a ship",
      density: "where a ship most likely lies",
      champion: "plans ahead; the hardest",
    },
  },
});
