/** The HTML that every page has round its body: the head, the style sheet and the script. */

import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Game } from "../games/game.ts";
import { readText } from "../platform/files.ts";
import { PROGRAM_FOLDER } from "../platform/paths.ts";
import { cssColour } from "./css_colour.ts";
import { emblemPicture } from "./icons.ts";
import { Markup, markup } from "./markup.ts";

const STYLES = join(PROGRAM_FOLDER, "src", "web", "styles");
/** Every page has this element, so that a later run can tell that it may replace the page. */
export const GENERATOR = markup`<meta name="generator" content="Botcade">`;

/** A style sheet or a script: its text, to go into the page, or the address of a file beside it. */
export type Asset = { text: string } | { href: string };

interface PageParts {
  game: Game;
  title: string;
  body: Markup;
  style: Asset;
  script?: Asset;
}

/** Joins base.css and the named files in styles/ into one style sheet. */
export function styleSheet(...names: string[]): string {
  return ["base", ...names].map((name) => readText(join(STYLES, `${name}.css`), 1)).join("\n");
}

export function formatPage({ game, title, body, style, script }: PageParts): string {
  const [from, to] = game.ui.titleColours.map(cssColour);
  const favicon = `data:image/svg+xml,${encodeURIComponent(emblemPicture(game.ui.emblem).source)}`;
  const styleElement = "text" in style
    ? markup`<style>${new Markup(style.text)}</style>`
    : markup`<link rel="stylesheet" href="${style.href}">`;
  const scriptElement = script === undefined
    ? null
    : "text" in script
    ? markup`<script>${new Markup(script.text)}</script>`
    : markup`<script src="${script.href}"></script>`;
  return markup`<!doctype html>
    <html lang="en" style="--from:${from};--to:${to}">
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy(script)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    ${GENERATOR}
    <title>${title}</title>
    <link rel="icon" href="${favicon}">
    ${styleElement}
    ${body}
    ${scriptElement}
    </html>
  `.source;
}

/** The Content-Security-Policy. It allows no script but the page's own, and nothing from a network. */
function policy(script?: Asset): string {
  const beside = "'self' file:";
  const scripts = script === undefined
    ? "'none'"
    : "text" in script
    ? `'sha256-${createHash("sha256").update(script.text).digest("base64")}'`
    : beside;
  return `default-src 'none'; img-src data:; style-src 'unsafe-inline' ${beside}; script-src ${scripts}`;
}
