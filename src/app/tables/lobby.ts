import { ensure } from "../../core/schema.ts";
import type { Settings } from "../../core/settings.ts";
import { nameKey } from "../../formats/names.ts";
import type { SavedGame } from "../../formats/save.ts";
import type { Game } from "../../games/game.ts";
import type { Launch, LiveMatch } from "../play/live_match.ts";
import { GUEST_LIMITS } from "../shell/guest.ts";
import type { Stage } from "../shell/stage.ts";
import { Table, type TableHost } from "./table.ts";
import { countMessage, Talk, TOO_FAST } from "./talk.ts";
import type { Visitor } from "./visitor.ts";

const WAY_TO_LOBBY = "Press G on the main menu.";

/** All that one server's visitors share: who is here, the tables, and the latest news. */
export class Lobby {
  readonly tables = new Set<Table>();
  /** The stages that show any of this, and are woken when it changes. */
  readonly viewers = new Set<Stage>();
  /** The news, and what has been said in the lobby. */
  readonly talk = new Talk(() => this.#wakeViewers());
  /** The host's table, at which newcomers are seated while it has an open seat. */
  invitingTable: Table | null = null;
  readonly #visitors = new Map<string, Visitor>();
  readonly #tableHost: TableHost;

  constructor(launch: Launch, onError: (error: unknown) => void) {
    this.#tableHost = {
      launch,
      onError,
      onResult: (table, live) => this.#addNews(resultLine(table, live)),
      onChange: (table) => {
        if (table.isDeserted && this.tables.delete(table)) table.close();
        this.#wakeViewers();
      },
    };
  }

  get visitors(): Visitor[] {
    return [...this.#visitors.values()];
  }

  /** Wakes `stage` at each change, until the result is disposed of. */
  addViewer(stage: Stage): Disposable {
    this.viewers.add(stage);
    return { [Symbol.dispose]: () => this.viewers.delete(stage) };
  }

  /** Adds a visitor. Any earlier connection under that name is ended, since it may be dead. */
  async enter(visitor: Visitor): Promise<void> {
    const { name, arcade: { stage } } = visitor;
    using _viewing = this.addViewer(stage);
    while (this.#visitors.has(nameKey(name))) {
      const { disconnect } = this.#visitors.get(nameKey(name))!;
      ensure(disconnect !== undefined, `the host is playing as ${name}`);
      disconnect("you have connected from another terminal");
      await stage.next(() => []);
    }
    this.#visitors.set(nameKey(visitor.name), visitor);
    this.#addNews(`${visitor.name} has come in`);
  }

  leave({ name }: Visitor): void {
    this.#visitors.delete(nameKey(name));
    for (const table of this.tables) {
      if (table.challenge?.rival.name === name) table.endChallenge(`${name} has gone.`);
    }
    this.#addNews(`${name} has gone`);
  }

  /** The table at which a newcomer is seated: one that keeps a seat for `name`, or the host's. */
  tableFor(name: string): Table | undefined {
    const tables = [...this.tables];
    return tables.find(({ seating }) => seating.seatOf(name) !== null) ??
      tables.find((table) =>
        table === this.invitingTable && table.isAdjustable && table.seating.openCount > 0
      );
  }

  /** The table where `saved` is played or awaited, if there is one. */
  tableOf({ run }: SavedGame): Table | undefined {
    return [...this.tables].find(({ saved, round }) => (saved ?? round?.live)?.run === run);
  }

  /** Opens a table. The caller must enter it at once, since a deserted table is closed. */
  open(game: Game, settings: Settings, saved: SavedGame | null = null): Table {
    const { tables: limit } = GUEST_LIMITS;
    ensure(this.tables.size < limit, `this server has room for ${limit} tables; join one of them`);
    const table = new Table(this.#tableHost, game, settings, saved);
    this.tables.add(table);
    return table;
  }

  /** Opens a table for `owner`, as `open` does, and tells those who play alone. */
  openToAll(owner: Visitor, game: Game): Table {
    const table = this.open(game, owner.arcade.preferences(game).settings);
    const alone = this.visitors.filter((other) => other !== owner && this.#isAlone(other));
    if (alone.length === 0 || !countMessage(owner)) return table;
    for (const { arcade } of alone) {
      arcade.stage.announce(`${owner.name} opens a table of ${game.ui.title}. ${WAY_TO_LOBBY}`);
    }
    return table;
  }

  /** Opens a table for `challenger`, as `open` does, with a seat kept for `rival`, who is told. */
  openChallenge(challenger: Visitor, rival: Visitor, game: Game): Table {
    ensure(this.visitors.includes(rival), `${rival.name} has gone.`);
    ensure(countMessage(challenger), TOO_FAST);
    const table = this.open(game, challenger.arcade.preferences(game).settings);
    for (const { name } of [challenger, rival]) table.seating.sit(name);
    table.challenge = { challenger, rival };
    const way = this.#isAlone(rival) ? WAY_TO_LOBBY : "Answer in the lobby.";
    rival.arcade.stage.announce(`${challenger.name} challenges you to ${game.ui.title}. ${way}`);
    return table;
  }

  /** What `visitor` is doing, in a word. */
  activityOf(visitor: Visitor): "lobby" | "arcade" | "watching" | "seated" | "playing" {
    const table = [...this.tables].find(({ members }) => members.has(visitor));
    if (table === undefined) return this.viewers.has(visitor.arcade.stage) ? "lobby" : "arcade";
    if (table.seating.seatOf(visitor.name) === null) return "watching";
    return table.round === null ? "seated" : "playing";
  }

  close(): void {
    for (const table of this.tables) table.close();
    this.tables.clear();
  }

  /** Whether `visitor` is playing alone, away from the lobby and the tables. */
  #isAlone(visitor: Visitor): boolean {
    return this.activityOf(visitor) === "arcade";
  }

  #addNews(text: string): void {
    this.talk.add({ text, isSaid: false });
  }

  #wakeViewers(): void {
    for (const stage of this.viewers) stage.wake();
  }
}

function resultLine({ title }: Table, { seats, match }: LiveMatch): string {
  const { winner } = match.result!;
  const names = seats.map(({ name }) => name);
  const others = names.filter((_, seat) => seat !== winner);
  const result = winner === null
    ? `${names.length === 2 ? names.join(" and ") : `${names.length} players`} draw`
    : `${names[winner]} beats ${others.length === 1 ? others[0] : `${others.length} rivals`}`;
  return `${result} at ${title}`;
}
