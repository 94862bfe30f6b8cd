import { rgb } from "../../tui/colour.ts";
import { defineGame } from "../api.ts";
import { autoPlayItem, EXIT_ITEM, FRIEND_ITEM, LOAD_ITEM } from "../menu_items.ts";
import { review } from "./review.ts";
import { legalAttacks } from "./rules/legality.ts";
import { rules } from "./rules/mod.ts";
import { isDecided } from "./rules/standing.ts";
import { appearance } from "./ui/appearance.ts";
import { BattlefieldScreen } from "./ui/screen.ts";

export default defineGame({
  ...rules,
  title: "BATTLEFIELD",
  tagline: "Two nations, five levels, and every round counts",
  titleColours: [appearance.colours.soldier, appearance.colours.wounded],
  emblem: {
    colours: {
      "#": appearance.colours.soldier,
      h: rgb(0x4e7a32, "green"),
      o: rgb(0xffd7af, "white"),
      "=": rgb(0x8a8a8a, "silver"),
      b: rgb(0x875f3f, "yellow"),
      "*": appearance.colours.wounded,
    },
    rows: [
      "     hhhh           ",
      "    hhhhhh          ",
      "    hhhhhhh       * ",
      "     oooo     =  ***",
      " ================ * ",
      "    ####o#  o       ",
      "    #########       ",
      "    #####           ",
      "    bbbbb           ",
      "    ######          ",
      "   ###  ###         ",
      "   ##    ##         ",
      "   bbb   bbb        ",
      " hhhhhhhhhhhhhhh    ",
    ],
  },
  menu: [
    { label: "PLAYER VS CPU", about: "You fire first", play: ["person", "bot"] },
    { ...FRIEND_ITEM, label: "MULTI-PLAYER" },
    autoPlayItem(2),
    LOAD_ITEM,
    EXIT_ITEM,
  ],
  presets: {
    title: "HOW LONG A WAR?",
    choices: [
      { label: "SHORT WAR", about: "One level, on the smallest field", settings: { levels: "1" } },
      { label: "FULL WAR", about: "Five levels, each larger than the last", settings: {} },
    ],
  },
  instructions: [
    "Your army is on the left, and the enemy hides on the right.",
    "Take turns to fire. Wipe them out, or outscore them.",
    "",
    "# To fire",
    "Choose a soldier, then a target: with arrows and Enter, or two clicks.",
    "Or type 0134: your row 0, column 1 fires at row 3, column 4.",
    "",
    "# Your soldiers",
    "A corporal (C) reaches the near half, a sergeant (S) further,",
    "and a general (G) everywhere. Every shot costs a round.",
    "",
    "# The enemy's side",
    "- unexplored   X nobody there   + wounded   ! killed",
    "",
    "Type PAUSE, STAT, HELP or QUIT at any time.",
  ],
  help: [
    "# Attacking",
    "Choose a soldier with the arrows and Enter, then a target in the same way. Space swaps " +
    "the weapon, and Backspace goes back. Or click the soldier, then the target. Or type own " +
    "row, own column, target row and target column, then Enter: 0134 has the soldier at row 0, " +
    "column 1 fire at row 3, column 4.",
    "Your area is on the left. Column 0 is the front line, so the two meet in the middle. Every " +
    "shot costs a round and the turn, even one out of reach.",
    "",
    "# Rank        Health  May use           Reaches",
    "C Corporal  1       pistol            half the columns, 1 row off",
    "S Sergeant  2       pistol, shotgun   three quarters, 2 rows off",
    "G General   3       any weapon        every cell",
    "",
    "# Weapon      Damage  Rounds  Points a hit",
    "P Pistol    1       3       10",
    "S Shotgun   2       2       12",
    "B Bazooka   3       2       15",
    "Killing a higher rank adds 2 x level. A soldier who runs out draws the best spare allowed. " +
    "0134P, 0134S or 0134B swaps first, and the old weapon goes back with its rounds.",
    "",
    "# Marks",
    "- unexplored   X nobody there   + wounded   ! killed",
    "A cross, or # in ASCII, is a soldier of yours who has fallen.",
    "( ) in reach   • the last shot   c s g a soldier with no rounds",
    "",
    "# Winning",
    "A side passes when no soldier with a round reaches a - or + cell. Wipe out the enemy to " +
    "take a level; when both must pass, its points decide. Most levels won takes the " +
    "war, then total points. Once the side behind cannot catch up, END ends the " +
    "war. S on the menu sets the number of levels.",
    "",
    "# Type at any time",
    "PAUSE saves and opens the pause menu. STAT shows losses, health, points and arsenal. " +
    "HELP shows this page. QUIT or EXIT leaves; the war is saved after every shot.",
  ],
  appearance,
  dials: [{ option: "levels", label: "LEVELS", keys: ["v"], values: ["1", "2", "3", "4", "5"] }],
  naming: {
    kind: "asked",
    computerNames: [
      "OPTIMUS PRIME",
      "MEGATRON",
      "BUMBLEBEE",
      "STARSCREAM",
      "SOUNDWAVE",
      "SHOCKWAVE",
      "IRONHIDE",
      "GRIMLOCK",
      "RATCHET",
      "ARCEE",
    ],
  },
  createScreen: (preferences) => new BattlefieldScreen(preferences),
  bellEvents: ["level ended"],
  mayGiveEarly: (view, action) => "personOnly" in action && isDecided(view),
  review,
  savedViews: { actionsIn: legalAttacks },
  bots: {
    demoBot: "champion",
    opponents: { EASY: "random", MEDIUM: "medium", HARD: "champion" },
    notes: {
      random: "fires at anything in reach",
      medium: "usually finishes the wounded",
      champion: "spends its reach while it has it",
    },
  },
});
