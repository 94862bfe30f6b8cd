import { autoPlayItem, EXIT_ITEM, type Game } from "../game.ts";
import { appearance } from "./ui/appearance.ts";
import { rules } from "./rules/mod.ts";
import { CubeScreen } from "./ui/screen.ts";
import { SpiralPage } from "./ui/spiral.ts";
import type { State } from "./rules/state.ts";
import { TutorialPage } from "./ui/tutorial.ts";
import type { CubeView, Press } from "./rules/types.ts";

const { on, off, chosen, press } = appearance.colours;

export const cube: Game<null, State, Press | null, CubeView> = {
  id: "cube",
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
  rules,
  options: {},
  seatCounts: [1],
  menu: [
    { label: "START", about: "Three hit points, and no end to the speed", play: ["person"] },
    { label: "HIGH SCORES", about: "Every score on this machine", open: "ranking" },
    {
      label: "TUTORIAL",
      about: "The game and its keys, in pictures",
      page: (preferences) => new TutorialPage(preferences),
    },
    autoPlayItem(1),
    EXIT_ITEM,
  ],
  help: [
    "# The game",
    "Left mirrors right, and top mirrors bottom. The cube toggles a tile and locks it; toggle " +
    "the one opposite, which shows its keys and its seconds. ! warns at half time. A pair that " +
    "runs out costs 1 of your 3 hit points, and the cube keeps getting faster.",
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
  createScreen: (preferences) => new CubeScreen(preferences),
  intro: (preferences) => new SpiralPage(preferences),
  bots: {
    api: import.meta.resolve("./bot/mod.ts"),
    demoBot: "champion",
    rival: "champion",
    notes: { random: "any tile, now and then", champion: "never errs, and still falls" },
  },
  ranking: { title: "HIGH SCORES", places: Infinity, lowest: 0, table: () => "All scores" },
  again: "RESTART",
};
