/** Checks the times that files hold, and formats them for people. */

import * as v from "valibot";

export const dateSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.check((text) => !Number.isNaN(Date.parse(text)), "is not a date"),
);

export const daySchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.isoDate("is not a day such as 2026-03-14"),
);

/** Formats a stored time in the user's time zone, such as `2026-03-14 15:09`. */
export function localTime(timestamp: string): string {
  const date = new Date(timestamp);
  const two = (part: number): string => String(part).padStart(2, "0");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())} ` +
    `${two(date.getHours())}:${two(date.getMinutes())}`;
}

/** Formats a stored time for a file's name, such as `20260314-150926`. */
export function fileStamp(timestamp: string): string {
  return timestamp.slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
}

export const DAY_MS = 86_400_000;

/** The UTC day of `time`, such as `2026-03-14`. */
export function dayOf(time: string | number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY_MS);
}
