import type { Page } from "../../tui/page.ts";
import { defineGame } from "../api.ts";
import { autoPlayItem, EXIT_ITEM } from "../menu_items.ts";
import type { Preferences } from "../ui.ts";
import { rules } from "./rules/mod.ts";
import { GUIDED_TOGGLES, HINTED_TABLE, HINTS, options, rankingTable } from "./rules/options.ts";
import { appearance } from "./ui/appearance.ts";
import { CubeScreen } from "./ui/screen.ts";
import { SpiralPage } from "./ui/spiral.ts";
import { TutorialPage } from "./ui/tutorial.ts";

const { on, off, chosen, press } = appearance.colours;

const intro = (preferences: Preferences): Page => new SpiralPage(preferences);

export default defineGame({
  ...rules,
  title: "CUBE",
  tagline: "Keep the walls in mirror image, faster and faster",
  titleColours: [chosen, on],
  emblem: {
    colours: { "#": chosen, ":": off, o: on, "!": press },
    rows: [
      " ::::::::::::: ",
      "# ::::::::::: #",
      "## ::::::::: ##",
      "###         ###",
      "ooo         !!!",
      "ooo         !!!",
      "ooo         !!!",
      "###         ###",
      "###         ###",
      "## ::::::::: ##",
      "# ::::::::::: #",
      " ::::::::::::: ",
    ],
  },
  menu: [
    { label: "START", about: "Three hit points, and no end to the speed", play: ["person"], intro },
    { label: "HIGH SCORES", about: "Every score on this machine", open: "ranking" },
    {
      label: "TUTORIAL",
      about: "The game and its keys, in pictures",
      page: (preferences) => new TutorialPage(preferences),
    },
    { ...autoPlayItem(1), intro },
    EXIT_ITEM,
  ],
  help: [
    "# The game",
    "Left mirrors right, and top mirrors bottom. The cube toggles a tile and locks it; find " +
    "its mirror image and toggle that before the seconds run out. ! warns at half time. A pair " +
    "that runs out costs 1 of your 3 hit points, and the cube keeps getting faster.",
    "",
    "# Hints",
    `The first ${GUIDED_TOGGLES} toggles show their answer, with its keys. S on the menu shows ` +
    "it always (on) or never (off). Games with hints on have their own scores and their own BEST.",
    "",
    "# Keys",
    "The arrows choose a wall, and 1234 QWER ASDF ZXCV toggle its tiles. A click toggles any " +
    "tile. Esc pauses, and Backspace restarts.",
    "",
    "# Points",
    "A match scores 50, falling to 5 with the time taken. One that makes two walls whole again, " +
    "after 3 or more matches on them, adds 100.",
    "",
    "# Wrong presses",
    "A wrong press starts a clock too. Either tile undoes it, for no points.",
  ],
  appearance,
  dials: [{
    option: "hints",
    label: "HINTS",
    keys: ["h"],
    values: HINTS,
    show: (settings) => {
      const { hints } = options.parse(settings);
      return hints === "first" ? `first ${GUIDED_TOGGLES}` : hints;
    },
  }],
  saving: { when: "never" },
  ranking: {
    title: "HIGH SCORES",
    places: Infinity,
    lowest: 0,
    table: (settings) => rankingTable(options.parse(settings)),
    headings: new Map([[HINTED_TABLE, "With hints"]]),
  },
  againLabel: "RESTART",
  createScreen: (preferences) => new CubeScreen(preferences),
  bellEvents: ["missed"],
  bots: {
    demoBot: "champion",
    opponents: null,
    notes: { random: "any tile, now and then", champion: "never errs, and still falls" },
  },
});
