/** The page that plays one recording. Its script is in player/. */

import type { Recording } from "../engine/start_match.ts";
import { distinctNames, NAME_LENGTH, replayedSeats } from "../formats/names.ts";
import { packMarks } from "../formats/replay_marks.ts";
import type { Game } from "../games/game.ts";
import { changedSettings } from "../games/settings.ts";
import type { SeatReview } from "../review/moments.ts";
import { shortNames } from "../tui/short_names.ts";
import { droppedMarks, startOfCutLog } from "./dropped.ts";
import { emblemPicture, icon, type IconName } from "./icons.ts";
import { jsonMarkup, type Markup, markup } from "./markup.ts";
import { type Asset, formatPage } from "./page.ts";
import type { ReplayData } from "./replay_data.ts";
import { amount, lineUp } from "./wording.ts";

interface ReplayPageOptions {
  style: Asset;
  script: Asset;
  step?: number;
  reviews?: readonly SeatReview[];
  /** The address of the contest's standings. */
  home?: string;
}

const KEYS = [
  [["Space"], "Play or pause; or tap the board"],
  [["←", "→"], "One step; or drag across the board"],
  [["↓", "↑"], "Ten steps"],
  [["PgDn", "PgUp"], "A hundred steps"],
  [["0", "9"], "Seek to that tenth of the game"],
  [["Home", "End"], "The start, the end"],
  [["−", "+"], "Slower, faster"],
  [["V"], "The next seat's view"],
  [["M"], "Show or hide the bots' marks"],
  [["L"], "Show or hide the log"],
  [["C"], "Copy a link to this step"],
  [["F"], "Full screen"],
] as const;
const REVIEW_KEY = [["N"], "The review's next moment"] as const;

export function formatReplayPage(recording: Recording<Game>, options: ReplayPageOptions): string {
  const { game, seed, settings } = recording;
  const data = { ...replayData(recording, options.step), reviews: options.reviews };
  const title = lineUp(data.names);
  const logStart = startOfCutLog(recording.log);
  const { from = 0, to = 0 } = data.droppedMarks ?? {};
  const facts = [`seed ${seed}`, ...changedSettings(game, settings)].join(" · ");
  const body = markup`<body class="player">
    <header>
      <span class="emblem">${emblemPicture(game.ui.emblem)}</span>
      <div class="heading">
        <h1>${title}</h1>
        <p><b class="game">${game.ui.title}</b> ${facts}</p>
      </div>
      ${options.home !== undefined && markup`<a class="pill" href="${options.home}">Standings</a>`}
    </header>
    <main class="screen card">
      <div id="stage">
        <canvas id="board" role="img" aria-label="The board"></canvas>
        <noscript>This page needs JavaScript to play the game.</noscript>
      </div>
    </main>
    <aside>
      <div id="seats" role="group" aria-label="Whose view is shown">${
    data.names.map(seatButton)
  }</div>
      <p id="result" role="status"></p>
      <p id="caption"></p>
      <p id="dropped-marks" class="dropped" hidden>The marks of steps ${amount(from)} to ${
    amount(to)
  } were not kept.</p>
      <div id="log" class="card" hidden>
        <h2>Log</h2>
        ${
    logStart !== null &&
    markup`<p class="dropped">Lines before step ${amount(logStart)} were not kept.</p>`
  }
        <ol id="lines"></ol>
      </div>
    </aside>
    ${controls(options.reviews !== undefined)}
    <div id="help" class="card" popover>
      <h2>Keys</h2>
      <dl>${[...KEYS, ...options.reviews ? [REVIEW_KEY] : []].map(keyRow)}</dl>
    </div>
    <p id="toast" role="status"></p>
    <script id="replay" type="application/json">${jsonMarkup(data)}</script>`;
  return formatPage({ ...options, game, title: `${title} · ${game.ui.title}`, body });
}

/** The data to embed. A seat's `bot` is left out, since it may be a private path or URL. */
function replayData(recording: Recording<Game>, step?: number): ReplayData {
  const { game, seed, settings, state, result, log, marks, tracks, seats } = recording;
  const names = shortNames(seats.map(({ name }) => name));
  return {
    seed,
    settings,
    state,
    result,
    log,
    step,
    marks: packMarks(marks),
    tracks: tracks.map((track) => track.pack()),
    droppedMarks: droppedMarks(marks),
    seats: replayedSeats({ game, seats: seats.map((seat, at) => ({ ...seat, name: names[at] })) }),
    names: distinctNames(game, names, NAME_LENGTH),
  };
}

function seatButton(name: string): Markup {
  return markup`<button title="The view of ${name}"><span class="symbol"></span><span
    class="name"></span><b class="score"></b><span class="state"></span><span
    class="place"></span></button>`;
}

function keyRow([keys, meaning]: typeof KEYS[number] | typeof REVIEW_KEY): Markup {
  return markup`<dt>${keys.map((key) => markup`<kbd>${key}</kbd>`)}</dt><dd>${meaning}</dd>`;
}

/** A button that does what `key` does. */
function button(name: IconName, key: string, label: string): Markup {
  return markup`<button data-command="${name}" data-key="${key}" title="${label}"
    aria-label="${label}">${icon(name)}</button>`;
}

function controls(hasReview: boolean): Markup {
  const review =
    markup`<div id="review"><p id="sentence" role="status"></p><div id="moments"></div></div>`;
  const graph =
    markup`<div id="graph" role="img"></div><span id="measure"></span><div id="pins"></div>`;
  return markup`<footer>
    ${hasReview && review}
    <div class="timeline">
      <div id="track">${
    hasReview && graph
  }<input id="seek" type="range" min="0" value="0" aria-label="Step"></div>
      <span id="counter"></span>
    </div>
    <div class="speed">
      ${button("slower", "-", "Slower")}<span id="speed"></span>${button("faster", "+", "Faster")}
    </div>
    <div class="transport">
      ${button("start", "home", "The start")}${button("back", "left", "One step back")}
      <button id="play" data-key=" ">${icon("play")}${icon("pause")}${icon("again")}</button>
      ${button("on", "right", "One step on")}${button("end", "end", "The end")}
    </div>
    <div class="tools">
      ${button("marks", "m", "Show or hide the marks")}
      ${button("log", "l", "Show or hide the log")}
      ${button("link", "c", "Copy a link to this step")}
      ${button("full", "f", "Full screen")}
      ${button("keys", "?", "Keys")}
    </div>
  </footer>`;
}
