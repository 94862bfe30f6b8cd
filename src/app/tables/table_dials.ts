/** The options that a table's owner can change between games. */

import type { Settings } from "../../core/settings.ts";
import type { Preferences } from "../../games/ui.ts";
import { cycleValue } from "../../tui/numbers.ts";
import { dialsFor } from "../menus/dials.ts";
import type { Shortcut } from "../menus/shortcuts.ts";
import { winsNeeded } from "../play/series_score.ts";
import type { Table } from "./table.ts";
import type { Visitor } from "./visitor.ts";

/** The choices of seconds for a move, where 0 is no clock. */
const CLOCK_SECONDS = [0, 10, 30, 60, 120];

/** The dials as `visitor` sees them. For anyone but the owner they only show their values. */
export function tableDials(visitor: Visitor, table: Table, preferences: Preferences): Shortcut[] {
  // A saved game keeps its settings, but its table may still set a clock.
  return [
    ...settingDials(visitor, table, preferences)
      .map((dial) => table.isAdjustable ? dial : withoutKeys(dial)),
    ...(table.game.realTime ? [] : [clockDial(table)]),
  ].map((dial) => table.owner === visitor ? dial : withoutKeys(dial));
}

/** A dial that only shows its value. */
function withoutKeys(dial: Shortcut): Shortcut {
  return { ...dial, keys: [], open() {} };
}

/** The game's dials, and the switch for its short rounds, which hides the dials that they ignore. */
function settingDials({ arcade }: Visitor, { game }: Table, preferences: Preferences): Shortcut[] {
  const dials = dialsFor(arcade, game, preferences, true);
  if (game.ui.shortRounds === undefined) return dials;
  const { option, title, keeps } = game.ui.shortRounds;
  const isOn = winsNeeded(game, preferences.settings) !== null;
  const kept = game.ui.dials.filter((dial) => keeps.includes(dial.option)).map(({ label }) =>
    label
  );
  return [...dials.filter(({ label }) => !isOn || kept.includes(label)), {
    keys: [option[0]],
    label: title,
    value: isOn ? "on" : "off",
    open: () => preferences.remember({ [option]: isOn ? "off" : "on" }),
  }];
}

function clockDial(table: Table): Shortcut {
  const { clockSeconds } = table;
  return {
    keys: ["c"],
    label: "CLOCK",
    value: clockSeconds === 0 ? "off" : `${clockSeconds} s`,
    open: () => table.setClock(cycleValue(CLOCK_SECONDS, clockSeconds, 1)),
  };
}

/** The visitor's own keys and colours, with the table's settings. */
export function preferencesAt({ arcade }: Visitor, table: Table): Preferences {
  const own = arcade.preferences(table.game);
  return {
    ...own,
    get settings(): Settings {
      return table.settings;
    },
    remember: (changes) =>
      table.adjust(() => {
        table.settings = { ...table.settings, ...changes };
      }),
  };
}
