/** Runs in the browser. It reloads a league's page that has changed, at the same scroll position. */

import { after, now, randomHex } from "../platform/clock.ts";
import { element } from "./player/dom.ts";
import { STAMPS_EVENT, STAMPS_FILE } from "./stamps.ts";

const POLL_MS = 2000;
/** The page is not reloaded until the reader has left it alone for this long. */
const IDLE_MS = 3000;

const stampsUrl = new URL(STAMPS_FILE, (document.currentScript as HTMLScriptElement).src);
const { file, stamp } = document.body.dataset;
const scrollers = [document.scrollingElement!, ...document.querySelectorAll(".scrolls")];
let lastInputAt = -Infinity;

function poll(): void {
  after(POLL_MS, poll);
  if (document.hidden) return;
  const script = element("script") as HTMLScriptElement;
  // The query keeps the browser from using its cached copy.
  script.src = `${stampsUrl}?${randomHex(8)}`;
  script.onload = script.onerror = () => script.remove();
  document.head.append(script);
}

/** A page that is no longer listed has been removed, so it is left on show. */
function reloadIfChanged(stamps: Record<string, string>): void {
  const isInUse = now() - lastInputAt < IDLE_MS || getSelection()?.isCollapsed === false;
  if (isInUse || (stamps[file!] ?? stamp) === stamp) return;
  const positions = scrollers.map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
  history.replaceState(positions, "");
  location.reload();
}

/** A browser restores the window's position by itself, but not always a table's. */
function restoreScrolling(): void {
  const positions: [number, number][] = history.state ?? [];
  positions.forEach(([left, top], at) => scrollers[at]?.scrollTo(left, top));
  history.replaceState(null, "");
}

for (const type of ["pointerdown", "touchmove", "wheel", "keydown"]) {
  addEventListener(type, () => lastInputAt = now(), { passive: true });
}
addEventListener(STAMPS_EVENT, (event) => reloadIfChanged((event as CustomEvent).detail));
restoreScrolling();
after(POLL_MS, poll);
