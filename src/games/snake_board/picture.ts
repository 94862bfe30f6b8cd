/** Reads the drawings that both snake games' `fromPicture` take. Row 0 is the top one here. */

interface Place {
  readonly x: number;
  readonly y: number;
}

/** A drawing's characters, by row. */
export type Rows = readonly (readonly string[])[];

/** A snake's cells, head first, and the index in `ARROWS` of its last move, if it has a body. */
interface DrawnSnake {
  body: Place[];
  arrow: number | undefined;
}

/** What a game allows in a drawing, beside snakes. `expected` names those characters. */
interface Alphabet {
  characters: string;
  expected: string;
  maxSide: number;
}

const HEADS = "ABCDEFGH";
const ARROWS = "^>v<";

export function refuse(reason: string): never {
  throw new Error(`fromPicture: ${reason}`);
}

export function cellsWith(rows: Rows, characters: string): Place[] {
  return rows.flatMap((row, y) =>
    row.flatMap((character, x) => characters.includes(character) ? [{ x, y }] : [])
  );
}

/** Spaces and blank lines do not count. */
export function rowsOf(picture: string, { characters, expected, maxSide }: Alphabet): Rows {
  if (typeof picture !== "string") refuse("it takes one string, with a line for each row");
  const rows = picture.split(/[\r\n]/).map((line) => [...line.replace(/\s/g, "")])
    .filter((row) => row.length > 0);
  if (rows.length > maxSide || rows[0]?.length > maxSide) {
    refuse(`a board is at most ${maxSide}x${maxSide}`);
  }
  rows.forEach((row, y) => {
    const x = row.findIndex((character) => !(characters + ARROWS + HEADS).includes(character));
    if (x >= 0) {
      refuse(`found "${row[x]}" at ${placeText({ x, y })}, expected ${expected} or A to H`);
    }
    if (row.length !== rows[0].length) {
      refuse(`row ${y} has ${row.length} cells, and row 0 has ${rows[0].length}`);
    }
  });
  return rows;
}

/** Returns the heads in the order of their letters. `A` must be there. */
export function headsIn(rows: Rows): Place[] {
  return [...HEADS].flatMap((letter) => {
    const cells = cellsWith(rows, letter);
    if (cells.length > 1) refuse(`${letter} is at ${cells.map(placeText).join(" and ")}`);
    if (cells.length === 0 && letter === HEADS[0]) refuse("it needs your head, A");
    return cells;
  });
}

/** Follows the arrows back from each head. `beside` returns the cell that an arrow points to. */
export function snakesAt(
  rows: Rows,
  heads: readonly Place[],
  beside: (cell: Place, arrow: number) => Place,
): DrawnSnake[] {
  const linksInto = (cell: Place): { from: Place; arrow: number }[] =>
    [...ARROWS].flatMap((character, arrow) => {
      const from = beside(cell, arrow ^ 2);
      return rows[from.y]?.[from.x] === character ? [{ from, arrow }] : [];
    });
  const snakes = heads.map((head): DrawnSnake => {
    const body = [head];
    for (const cell of body) {
      const links = linksInto(cell);
      if (links.length > 1) refuse(`two arrows lead to ${placeText(cell)}`);
      body.push(...links.map(({ from }) => from));
    }
    return { body, arrow: linksInto(head).at(0)?.arrow };
  });
  const covered = new Set(snakes.flatMap(({ body }) => body.map(placeText)));
  const stray = cellsWith(rows, ARROWS).find((cell) => !covered.has(placeText(cell)));
  if (stray !== undefined) refuse(`the arrow at ${placeText(stray)} leads to no head`);
  return snakes;
}

function placeText({ x, y }: Place): string {
  return `(${x},${y})`;
}
