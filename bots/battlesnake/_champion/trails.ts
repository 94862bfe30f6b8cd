/** In Snail Mode a flood crosses a stack only if it is no higher than this. */
export const CROSSED_HEIGHT = 1;

/** Snail Mode's stacks of hazards. Each sinks by one a turn, so it is kept as the ply when it is gone. */
export class Trails {
  /** By cell. */
  readonly goneAt: Int16Array;
  /** The cells that have been given a stack, each followed by its `goneAt` before that. */
  private readonly changes: number[] = [];
  /** By ply, the length of `changes` before that turn. */
  private readonly changesBefore: number[] = [];

  constructor(area: number) {
    this.goneAt = new Int16Array(area);
  }

  /** `cells` has each cell once for each hazard on it. */
  load(cells: readonly number[]): void {
    this.goneAt.fill(0);
    this.changes.length = 0;
    for (const cell of cells) this.goneAt[cell]++;
  }

  heightAt(cell: number, ply: number): number {
    return Math.max(0, this.goneAt[cell] - ply);
  }

  startTurn(ply: number): void {
    this.changesBefore[ply] = this.changes.length;
  }

  /** Adds the stack that the turn at `ply` leaves. */
  lay(cell: number, height: number, ply: number): void {
    this.changes.push(cell, this.goneAt[cell]);
    this.goneAt[cell] = Math.max(this.goneAt[cell], ply + 1) + height;
  }

  takeBack(ply: number): void {
    const { changes } = this;
    while (changes.length > this.changesBefore[ply]) {
      const before = changes.pop()!;
      this.goneAt[changes.pop()!] = before;
    }
  }
}
