import type { Settings } from "../../../core/settings.ts";
import { options } from "../rules/options.ts";

/** Words a board's size for a menu. One with a side under the default's is marked as practice. */
export function describeSize(settings: Settings, option: "size" | "dualSize"): string {
  const { width, height } =
    options.parse({ ...options.initial, [option]: settings[option] })[option];
  const standard = options.parse(options.initial)[option];
  const isPractice = width < standard.width || height < standard.height;
  return `${width}x${height}${isPractice ? " (practice)" : ""}`;
}
