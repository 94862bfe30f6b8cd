/** Chromium, for the tests of the pages. `CHROMIUM` names it where it is not on the PATH. */

import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { isFile } from "../../src/platform/files.ts";

/** Without these, Chromium calls its maker's servers by itself. */
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];

export function launch() {
  const executablePath = Deno.env.get("CHROMIUM") ??
    Deno.env.get("PATH").split(delimiter).map((folder) => join(folder, "chromium")).find(isFile);
  assert.ok(executablePath, "these tests need chromium on the PATH");
  return chromium.launch({ executablePath, args: [...QUIET, "--disable-sync", "--disable-gpu"] });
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
