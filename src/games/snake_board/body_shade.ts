/**
 * The byte by which an observation shows a cell of a body, from 255 at the head down toward 64 at
 * the tail. `stepsLeft` is for how many steps the cell stays covered if the snake does not eat.
 */
export function bodyShade(stepsLeft: number, length: number): number {
  return 64 + (191 * stepsLeft / length | 0);
}
