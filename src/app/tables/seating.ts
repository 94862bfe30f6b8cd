import type { Seat } from "../../engine/outcome.ts";
import { nameKey } from "../../formats/names.ts";
import type { SavedSeat } from "../../formats/save.ts";

/** A seat's holder. `isReady` means that they agree to start the next game. */
type Sitter = SavedSeat & { isReady: boolean };

/** Who sits where at a table. Null is an open seat. */
export class Seating {
  seats: (Sitter | null)[];

  constructor(seats: readonly (SavedSeat | null)[]) {
    this.seats = seats.map((seat) => seat && { ...seat, isReady: seat.kind === "bot" });
  }

  get people(): Sitter[] {
    return this.seats.filter((seat): seat is Sitter => seat !== null && seat.kind !== "bot");
  }

  get openCount(): number {
    return this.seats.filter((seat) => seat === null).length;
  }

  get hasBots(): boolean {
    return this.seats.some((seat) => seat?.kind === "bot");
  }

  get areAllReady(): boolean {
    return this.people.length > 0 && this.seats.every((seat) => seat?.isReady);
  }

  /** The seats as a game is started and saved: each person after the first is remote. */
  get configs(): SavedSeat[] {
    const [first] = this.people;
    return this.seats.map((seat) => {
      const { kind, name, bot } = seat!;
      return kind === "bot" ? { kind, name, bot } : { kind, name, isRemote: seat !== first };
    });
  }

  seatOf(name: string): Seat | null {
    const sitter = this.sitterOf(name);
    return sitter === undefined ? null : this.seats.indexOf(sitter);
  }

  sitterOf(name: string): Sitter | undefined {
    return this.people.find((sitter) => nameKey(sitter.name) === nameKey(name));
  }

  /** Seats `name` in an open seat, or else in a bot's. At a full table it does nothing. */
  sit(name: string): void {
    const open = this.seats.indexOf(null);
    const seat = open >= 0 ? open : this.seats.findIndex((other) => other!.kind === "bot");
    if (seat < 0 || this.seatOf(name) !== null) return;
    this.seats[seat] = { kind: "person", name, isReady: false };
  }

  stand(name: string): void {
    const seat = this.seatOf(name);
    if (seat !== null) this.seats[seat] = null;
  }

  fillWith(bot: SavedSeat): void {
    this.seats = this.seats.map((seat) => seat ?? { ...bot, isReady: true });
  }

  removeBots(): void {
    this.seats = this.seats.map((seat) => seat?.kind === "bot" ? null : seat);
  }

  /** Adds or removes seats, open ones before bots'. `count` must leave room for the people. */
  resize(count: number): void {
    const { seats } = this;
    while (seats.length < count) seats.push(null);
    while (seats.length > count) {
      const open = seats.lastIndexOf(null);
      seats.splice(open >= 0 ? open : seats.findLastIndex((seat) => seat!.kind === "bot"), 1);
    }
  }

  clearReadiness(): void {
    for (const person of this.people) person.isReady = false;
  }
}
