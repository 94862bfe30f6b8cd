import { type Markup, markup } from "../markup.ts";
import { type Contest, PAGES } from "./contest.ts";
import { percent, recordText, shareWon } from "./parts.ts";

/** With more entrants than this, a column's heading has room for a number but not a name. */
const MOST_NAMED_COLUMNS = 8;

/** A grid of how each row's bot did against each column's. A cell links to those games. */
export function crossTable(contest: Contest): Markup {
  const { entrants, botFiles } = contest;
  const isRoomy = entrants.length <= MOST_NAMED_COLUMNS;
  const columns = entrants.map(({ name }, index) =>
    markup`<th title="${name}">${index + 1}${isRoomy && markup`<span> ${name}</span>`}</th>`
  );
  const rows = entrants.map(({ name }, row) =>
    markup`<tr><th><a href="${PAGES}/${botFiles[row]}"><small>${row + 1}</small> ${name}</a></th>
      ${entrants.map((_, column) => cell(contest, row, column, isRoomy))}</tr>`
  );
  return markup`<div class="card scrolls" tabindex="0">
    <table id="cross" class="${isRoomy ? "roomy" : "dense"}" style="--columns:${entrants.length}">
      <thead><tr><th></th>${columns}</tr></thead><tbody>${rows}</tbody>
    </table>
  </div>`;
}

function cell(contest: Contest, row: number, column: number, isRoomy: boolean): Markup {
  const record = contest.crossTable[row][column];
  if (record === null) return markup`<td class="${row === column ? "self" : "unmet"}"></td>`;
  const share = shareWon(record);
  const title = `Against ${contest.entrants[column].name}: ${recordText(record)}`;
  const text = isRoomy
    ? markup`${percent(share)}<small>${recordText(record)}</small>`
    : Math.round(100 * share);
  return markup`<td><a class="${share < 0.5 ? "loss" : "win"}" title="${title}"
    style="--lead:${percent(Math.abs(share - 0.5))}"
    href="${PAGES}/${contest.botFiles[row]}#against-${column + 1}">${text}</a></td>`;
}
