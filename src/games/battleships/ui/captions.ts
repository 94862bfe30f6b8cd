/** The words around the charts. */

import { counted } from "../../../core/wording.ts";
import { type Span, spansWidth } from "../../../tui/canvas.ts";
import type { Theme } from "../../../tui/look.ts";
import type { ScreenContext } from "../../screen.ts";
import { cellName } from "../rules/notation.ts";
import type { BattleshipsView, Shot } from "../rules/types.ts";
import type { Aim } from "./aim.ts";

/** What is left of a fleet, in as many words as fit in `width`. */
export function tally(
  ships: number,
  blocks: number,
  sizes: number[] | null,
  width: number,
): string {
  if (ships === 0) return "all sunk";
  const short = counted(ships, "ship");
  const wordings = sizes
    ? [`${short} left: ${sizes.join(" ")}`, `left: ${sizes.join(" ")}`]
    : [`${short}, ${counted(blocks, "block")} left`, `${short} left`];
  return wordings.find((text) => text.length <= width) ?? short;
}

/** The latest of `shots` that fit in `width`. */
export function volleyLine(shots: readonly Shot[], theme: Theme, width: number): Span[] {
  const entries = shots.slice(-width).map(({ result, ...cell }): Span[] => [
    `${cellName(cell)} `,
    result === "miss"
      ? ["miss", { fg: theme.muted }]
      : [result.toUpperCase(), { fg: theme.danger, bold: true }],
  ]);
  const line = (): Span[] => entries.flatMap((entry) => ["  ", ...entry]).slice(1);
  while (entries.length > 1 && spansWidth(line()) > width) entries.shift();
  return line();
}

/** What has just happened, and who is awaited. */
export function statusLine(
  view: BattleshipsView,
  context: ScreenContext,
  aim: Aim,
  theme: Theme,
): Span[] {
  if (context.outcome !== null) return [];
  const [me, enemy] = [context.seats[context.seat], context.seats[1 - context.seat]];
  const firing = view.myTurn ? view.myVolley : view.enemyVolley;
  const result = firing.at(-1)?.result ?? "miss";
  const lastHit = { miss: "", hit: "A hit! ", sunk: "A ship is sunk! " }[result];
  const name = (view.myTurn ? me : enemy ?? me).name;
  const isFresh = view.target[aim.cell.row][aim.cell.column] === "unknown";
  const hasAim = aim.entry !== "" || isFresh;
  const spans: Span[] = [[lastHit, { fg: theme.danger, bold: true }]];
  if (view.myTurn && view.layout === "unconfirmed") spans.push(`${name}, is your fleet ready?`);
  else if (view.myTurn && me.here) {
    spans.push(`${name}, fire ${lastHit === "" ? "" : "again "}at ${hasAim ? "" : "a new cell"}`);
  } else if (lastHit !== "") spans.push(`${name} fires again. `);
  else spans.push(me.here ? `Waiting for ${name}. ` : `${name} takes aim.`);
  if (aim.entry !== "") spans.push([`${aim.entry}_`, { fg: theme.warning, bold: true }]);
  else if (me.here && mayFire(view) && hasAim) {
    spans.push([cellName(aim.cell), { fg: theme.warning }]);
  }
  return spans;
}

export function mayFire({ myTurn, layout }: BattleshipsView): boolean {
  return myTurn && layout !== "unconfirmed";
}
