/** The browsers for the tests of the pages. `CHROMIUM` and `FIREFOX` name them off the PATH. */

import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";
import { isFile } from "../../src/platform/files.ts";

/** Without these, Chromium calls its maker's servers by itself. */
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];

function find(variable, name) {
  const path = Deno.env.get(variable) ??
    Deno.env.get("PATH").split(delimiter).map((folder) => join(folder, name)).find(isFile);
  assert.ok(path, `these tests need ${name} on the PATH`);
  return path;
}

export function launch() {
  const args = [...QUIET, "--disable-sync", "--disable-gpu"];
  return chromium.launch({ executablePath: find("CHROMIUM", "chromium"), args });
}

/** This channel drives a stock Firefox over WebDriver BiDi, in place of Playwright's own build. */
export function launchFirefox() {
  return firefox.launch({ channel: "moz-firefox", executablePath: find("FIREFOX", "firefox-esr") });
}

/** A tab with no network. When it is closed, it must have had no error and asked only for files. */
export async function newTab(browser, options = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  page.setDefaultTimeout(40_000);
  const [problems, requests] = [[], []];
  page.on("pageerror", ({ message }) => problems.push(message));
  // What the page's own policy blocks is reported here.
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => requests.push(request.url()));
  return Object.assign(page, {
    requests,
    open: (path, hash = "") => page.goto(pathToFileURL(path).href + hash),
    /** Waits until the first element that `selector` finds holds just `text`. */
    async shows(selector, text) {
      const holds = ([selector, text]) => document.querySelector(selector)?.textContent === text;
      await page.waitForFunction(holds, [selector, text]).catch(async () =>
        assert.equal(await page.textContent(selector), text)
      );
    },
    async [Symbol.asyncDispose]() {
      await page.close();
      assert.deepEqual([...problems, ...requests.filter((url) => !url.startsWith("file:"))], []);
    },
  });
}
