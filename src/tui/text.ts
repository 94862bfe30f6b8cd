/** Measures and cuts text by terminal columns. */

import { eastAsianWidth } from "get-east-asian-width";

/** Matches text whose characters each take one column, which needs no Unicode tables to measure. */
const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc]*$/;
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** The most UTF-16 units that one column can hold. The longest joined emoji has fewer. */
const MOST_UNITS_A_COLUMN = 16;
const WIDTHS_KEPT = 4096;

/** The segmenter is made when it is first needed, since it loads Unicode's tables. */
let segmenter: Intl.Segmenter | undefined;
/** A cache of widths, since measuring is slow and the same names are drawn in every frame. */
const knownWidths = new Map<string, number>();

/** Replaces the control characters in `text`, so that a terminal obeys none of it. */
export function printable(text: string): string {
  return text.replaceAll("\t", " ").replace(UNSAFE, "?");
}

/** Whether each UTF-16 unit of `text` is a printable character of one column. */
export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

function segmentsOf(text: string): Intl.Segments {
  return (segmenter ??= new Intl.Segmenter("en")).segment(text);
}

/** Splits `text` into the characters that a reader sees, with their accents and joined emoji. */
export function graphemes(text: string): string[] {
  return isNarrow(text) ? text.split("") : Array.from(segmentsOf(text), ({ segment }) => segment);
}

/** Returns how many columns `text` takes. */
export function textWidth(text: string): number {
  if (isNarrow(text)) return text.length;
  if (knownWidths.size > WIDTHS_KEPT) knownWidths.clear();
  if (!knownWidths.has(text)) {
    const widths = graphemes(printable(text)).map(graphemeWidth);
    knownWidths.set(text, widths.reduce((total, width) => total + width, 0));
  }
  return knownWidths.get(text)!;
}

/**
 * Returns 0, 1 or 2, as a cell of the canvas allows. A test holds this to the package string-width,
 * which is not used here because loading it would add a third to the time of the first screen.
 */
function graphemeWidth(grapheme: string): number {
  // A variation selector asks for a symbol as a wide picture, or as narrow text.
  if (/^\p{Emoji}\ufe0f/u.test(grapheme)) return 2;
  if (/^\p{Emoji}\ufe0e/u.test(grapheme) && grapheme.length === 2) return 1;
  const visible = grapheme.match(/[^\p{Default_Ignorable_Code_Point}\p{Cf}\p{Me}\p{Mn}]/gu) ?? [];
  return visible.length > 1 ? 2 : visible.length && eastAsianWidth(visible[0]!.codePointAt(0)!);
}

/** Returns the start of `text` that fits in `width` columns. */
export function cut(text: string, width: number): string {
  // Only the start is looked at, so that the time does not grow with the text.
  const start = text.slice(0, Math.max(1, width + 1) * MOST_UNITS_A_COLUMN);
  if (isNarrow(start)) return start.slice(0, Math.max(0, width));
  let kept = "";
  for (const { segment: grapheme } of segmentsOf(start)) {
    width -= textWidth(grapheme);
    if (width < 0) break;
    kept += grapheme;
  }
  return kept;
}

/** Returns the end of `text` that fits in `width` columns. */
export function cutStart(text: string, width: number): string {
  const backwards = (text: string): string => graphemes(text).reverse().join("");
  return backwards(cut(backwards(text), width));
}

/** Cuts `text` to `width` columns, and ends it in `…` if anything was cut. */
export function shorten(text: string, width: number): string {
  return cut(text, width) === text ? text : `${cut(text, width - 1)}…`;
}

/** Works as `shorten` but cuts the start, for paths, which differ at their ends. */
export function shortenStart(text: string, width: number): string {
  return cut(text, width) === text ? text : `…${cutStart(text, width - 1)}`;
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - textWidth(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - textWidth(text))) + text;
}

/** Breaks `text` into lines at spaces, and inside any word that is wider than a line. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines: string[] = [];
    let rest = printable(paragraph);
    for (let start = cut(rest, width); start !== rest; start = cut(rest, width)) {
      const fitting = start || graphemes(rest.slice(0, MOST_UNITS_A_COLUMN))[0];
      const space = rest.slice(0, fitting.length + 1).lastIndexOf(" ");
      const length = space > 0 ? space : fitting.length;
      lines.push(rest.slice(0, length));
      rest = rest.slice(length).trimStart();
    }
    return rest === "" && lines.length > 0 ? lines : [...lines, rest];
  });
}

/** Lines up `rows` in columns. `alignment` has an `l` or an `r` for each column. */
export function tabulate(rows: readonly (readonly string[])[], alignment: string): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = [...alignment].map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, textWidth(row[column] ?? "")), 0)
  );
  return cells.map((row) =>
    widths.map((width, column) =>
      (alignment[column] === "r" ? padStart : padEnd)(row[column] ?? "", width)
    ).join("  ")
  );
}
