/** HTML in which text stays text: whatever a template is given is escaped, unless it is markup. */

import { printable } from "../tui/text.ts";

export class Markup {
  constructor(readonly source: string) {}
}

/** `false` and `null` leave nothing, for parts that are there only sometimes. */
export type Content = Markup | string | number | false | null | readonly Content[];

/** A template tag. Values may stand in text and in quoted attributes. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  const source = parts.map((part, index) =>
    part.replace(/\n +/g, "\n") + sourceOf(values[index] ?? null)
  );
  return new Markup(source.join(""));
}

/** `value` as JSON that cannot end the script element that holds it. */
export function jsonMarkup(value: unknown): Markup {
  return new Markup(JSON.stringify(value).replaceAll("<", "\\u003c"));
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === null) return "";
  if (typeof content === "object") return content.map(sourceOf).join("");
  return printable(String(content)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
