/** What the front page and the bots' pages have round their contents. */

import { type Markup, markup } from "../markup.ts";
import { formatPage } from "../page.ts";
import { digest, INDEX_FILE, PAGES, STYLE_FILE, UPDATER_FILE } from "./addresses.ts";
import type { Contest } from "./contest.ts";

export interface SitePage {
  html: string;
  /** A digest of the contents, by which a league's page tells that it has changed. */
  stamp: string;
}

export function sitePage(contest: Contest, file: string, title: string, content: Markup): SitePage {
  const { game, league } = contest;
  const assets = file === INDEX_FILE ? `${PAGES}/` : "";
  const stamp = digest(content.source);
  const body = markup`<body class="site" data-file="${file}" data-stamp="${stamp}">${content}`;
  const style = { href: assets + STYLE_FILE };
  const script = league && { href: assets + UPDATER_FILE };
  return { html: formatPage({ game, title, body, style, script }), stamp };
}
