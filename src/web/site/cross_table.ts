import { cutNames } from "../../tui/short_names.ts";
import { type Markup, markup } from "../markup.ts";
import { botFile, PAGES } from "./addresses.ts";
import type { Contest } from "./contest.ts";
import { percent, recordText, shareWon } from "./parts.ts";

/** With more entrants than this, the columns are narrow and their headings stand upright. */
const MOST_ROOMY_COLUMNS = 8;
/** The most characters in a heading. The page wraps a heading, and never cuts it further. */
const HEADING_WIDTH = 24;

/** A grid of how each row's bot did against each column's. A cell links to those games. */
export function crossTable(contest: Contest): Markup {
  const { entrants } = contest;
  const isRoomy = entrants.length <= MOST_ROOMY_COLUMNS;
  const headings = cutNames(entrants.map(({ shortName }) => shortName), HEADING_WIDTH);
  const columns = entrants.map(({ name, place }, column) =>
    markup`<th title="${name}"><span>${headings[column]}</span><small>${place ?? "–"}</small></th>`
  );
  const rows = entrants.map(({ name, slug, place }, row) =>
    markup`<tr><th title="${name}"><a href="${PAGES}/${botFile(slug)}"><small>${
      place ?? "–"
    }</small> <span>${headings[row]}</span></a></th>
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
  const [own, rival] = [contest.entrants[row], contest.entrants[column]];
  const share = shareWon(record);
  const title = `Against ${rival.shortName}: ${recordText(record)}`;
  const text = isRoomy
    ? markup`${percent(share)}<small>${recordText(record)}</small>`
    : Math.round(100 * share);
  return markup`<td><a class="${share < 0.5 ? "loss" : "win"}" title="${title}"
    style="--lead:${percent(Math.abs(share - 0.5))}"
    href="${PAGES}/${botFile(own.slug)}#against-${rival.slug}">${text}</a></td>`;
}
