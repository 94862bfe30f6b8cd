/**
 * How a league's page learns that it has changed. Each page has a stamp, which is a digest of its
 * contents, and one file lists the current stamps. That file is a script, since a page that was
 * opened from a disk may load a script but may not fetch a file.
 */

export const STAMPS_FILE = "stamps.js";
/** The script fires this event on the window, with the stamps by file name as its `detail`. */
export const STAMPS_EVENT = "stamps";

export function formatStamps(stamps: Record<string, string>): string {
  const options = JSON.stringify({ detail: stamps });
  return `dispatchEvent(new CustomEvent("${STAMPS_EVENT}", ${options}));\n`;
}
