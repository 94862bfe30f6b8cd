import { Refusal } from "../../core/refusal.ts";
import type { Settings } from "../../core/settings.ts";
import { GameError } from "../../engine/game_state.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { SavedGame } from "../../formats/save.ts";
import { distinctNames, nameKey } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { after, freshSeed, now } from "../../platform/clock.ts";
import { type ArcadeSetup, type Launch, LiveMatch } from "../play/live_match.ts";
import { SAVED } from "../play/game_saver.ts";
import { Pace } from "../play/pace.ts";
import { COUNT_MS, Round } from "../play/round.ts";
import { BREAK_MS } from "../play/scoreboard.ts";
import { SeriesScore, winsNeeded } from "../play/series_score.ts";
import { GUEST_LIMITS } from "../shell/guest.ts";
import { Seating } from "./seating.ts";
import { Talk } from "./talk.ts";
import type { Visitor } from "./visitor.ts";

/** The countdown is longer than at one keyboard, since someone else's key may start it. */
const TABLE_COUNTDOWN_MS = 5 * COUNT_MS;

/** What a table needs of the lobby. */
export interface TableHost {
  launch: Launch;
  /** Called when a table's seats or state have changed. The table may be deserted now. */
  onChange(table: Table): void;
  /** Called when a game has ended, or the last of a series of short rounds. */
  onResult(table: Table, live: LiveMatch): void;
  onError(error: unknown): void;
}

/** A player whose connection has dropped, and whose seat waits. */
interface Absence {
  name: string;
  until: number;
  cancel(): void;
}

/** Seats for one game, the people at them or watching, and the game that they are playing. */
export class Table {
  readonly game: Game;
  readonly seating: Seating;
  /** All who are at the table now, seated or not. */
  readonly members = new Set<Visitor>();
  readonly talk = new Talk((text) => {
    for (const { arcade } of this.members) arcade.stage.announce(text);
  });
  /** Set while a seat is kept for a rival who has not yet answered. */
  challenge: { challenger: Visitor; rival: Visitor } | null = null;
  settings: Settings;
  /** The seconds that a person has for each move of a game of turns, or 0 for no limit. */
  clockSeconds = 0;
  series = new SeriesScore();
  round: Round | null = null;
  /** The saved game that the table is to resume. Until it does, seats and settings are fixed. */
  saved: SavedGame | null;
  /** Why the last game did not start or did not end. */
  notice = "";
  /** Goes up when a game starts or is broken off, which ends its members' current screens. */
  phase = 0;
  readonly #host: TableHost;
  readonly #absences = new Map<string, Absence>();
  /** The seats that played the games of `series`, as JSON. Other seats start a new series. */
  #lineup = "";
  #isStarting = false;
  /** Set between two short rounds. The next starts once the break is over, and nobody is asked. */
  #break: { isOver: boolean; cancel(): void } | null = null;

  constructor(host: TableHost, game: Game, settings: Settings, saved: SavedGame | null = null) {
    this.#host = host;
    this.game = game;
    this.settings = settings;
    this.saved = saved;
    this.seating = new Seating(saved?.seats ?? new Array(tableSizes(game)[0]).fill(null));
  }

  /** What is played here, such as `SNAKE`, or `SNAKE BRAWL` in short rounds. */
  get title(): string {
    const { title, shortRounds } = this.game.ui;
    const isInRounds = winsNeeded(this.game, this.settings) !== null;
    return isInRounds ? `${title} ${shortRounds!.title}` : title;
  }

  /** By seat, the name that the game will show, or null for an open seat. */
  get names(): (string | null)[] {
    const { seats } = this.seating;
    return distinctNames(this.game, seats.map((seat) => seat?.name ?? ""))
      .map((name, seat) => seats[seat] === null ? null : name);
  }

  get absences(): Absence[] {
    return [...this.#absences.values()];
  }

  get isDeserted(): boolean {
    return this.members.size === 0 && this.#absences.size === 0;
  }

  get watchers(): Visitor[] {
    return [...this.members].filter(({ name }) => this.seating.seatOf(name) === null);
  }

  /** Whether seats and settings may be changed now. */
  get isAdjustable(): boolean {
    return this.round === null && this.saved === null && this.#break === null;
  }

  get hasRoom(): boolean {
    return this.isAdjustable && (this.seating.openCount > 0 || this.seating.hasBots);
  }

  /** The seated member who has been here longest, and who chooses the settings and the bots. */
  get owner(): Visitor | undefined {
    return [...this.members].find(({ name }) => this.seating.seatOf(name) !== null);
  }

  /** The wins of `seat` in this series, or 0 once the players or their seats have changed. */
  winsOf(seat: Seat): number {
    const isSame = this.seating.openCount === 0 && lineupOf(this.#setup()) === this.#lineup;
    return isSame ? this.series.count(seat) : 0;
  }

  hasMember(name: string): boolean {
    return [...this.members].some((member) => nameKey(member.name) === nameKey(name));
  }

  /** Adds a member. One who has a seat here gets it back, whatever `sits` says. */
  enter(visitor: Visitor, sits: boolean): void {
    this.members.add(visitor);
    this.#endAbsence(visitor.name);
    if (this.challenge?.rival === visitor) this.challenge = null;
    if (sits && this.hasRoom) this.adjust((seating) => seating.sit(visitor.name));
    else this.#changed();
  }

  /** Removes a member. With `mayReturn`, their seat is kept for a while. */
  leave(visitor: Visitor, mayReturn: boolean): void {
    const { name } = visitor;
    const sitter = this.seating.sitterOf(name);
    this.members.delete(visitor);
    if (sitter !== undefined) sitter.isReady = false;
    if (sitter === undefined || !mayReturn) return this.giveUpOn(name);
    const { seatWaitMs } = GUEST_LIMITS;
    const cancel = after(seatWaitMs, () => this.giveUpOn(name));
    this.#absences.set(nameKey(name), { name, until: now() + seatWaitMs, cancel });
    if (this.round !== null) saveForAll(this.round).catch(this.#host.onError);
    this.#changed();
  }

  /** Frees the seat of one who has gone. They lose a real-time game; a game of turns is saved. */
  giveUpOn(name: string): void {
    const { round } = this;
    const seat = this.seating.seatOf(name);
    this.#endAbsence(name);
    if (this.saved === null) this.seating.stand(name);
    if (this.challenge?.challenger.name === name) this.endChallenge("");
    if (round !== null && seat !== null) {
      if (this.game.realTime) round.live.forfeit(seat);
      else if (!round.live.isOut(seat)) {
        this.#saveForLater(round, `${name} has left.`).catch(this.#host.onError);
      }
    }
    this.#changed();
  }

  /** Opens the seat that was kept for a rival. `notice` tells the table why. */
  endChallenge(notice: string): void {
    if (this.challenge === null) return;
    this.seating.stand(this.challenge.rival.name);
    this.challenge = null;
    this.notice = notice;
    this.#changed();
  }

  /** Makes a change to the seats or the settings, if one may be made now. */
  adjust(change: (seating: Seating) => void): void {
    if (!this.isAdjustable) return;
    change(this.seating);
    this.notice = "";
    this.#changed();
  }

  /** Sets the clock between games. Everyone must agree to it, so nobody stays ready. */
  setClock(seconds: number): void {
    if (this.round !== null) return;
    this.clockSeconds = seconds;
    this.seating.clearReadiness();
    this.#changed();
  }

  setReady({ name }: Visitor, isReady: boolean): void {
    const sitter = this.seating.sitterOf(name);
    if (sitter === undefined || this.round !== null) return;
    sitter.isReady = isReady;
    this.notice = "";
    this.#changed();
  }

  /** Ends the game with no result, and brings everyone back to the seats. */
  breakOff(notice: string): void {
    this.round?.[Symbol.dispose]();
    this.round = null;
    this.#endBreak();
    if (this.series.goal !== null) this.series = new SeriesScore();
    this.notice = notice;
    this.seating.clearReadiness();
    this.phase++;
    this.#changed();
  }

  close(): void {
    this.#endBreak();
    this.round?.[Symbol.dispose]();
    this.seating.clearReadiness();
    for (const { name } of this.absences) this.#endAbsence(name);
  }

  async #saveForLater(round: Round, cause: string): Promise<void> {
    this.breakOff(cause);
    if (await saveForAll(round)) {
      this.notice = `${cause} The game is saved, and waits in the lobby.`;
    }
    this.#changed();
  }

  #endAbsence(name: string): void {
    this.#absences.get(nameKey(name))?.cancel();
    this.#absences.delete(nameKey(name));
  }

  #startBreak(): void {
    const cancel = after(BREAK_MS, () => {
      this.#break!.isOver = true;
      this.#changed();
    });
    this.#break = { isOver: false, cancel };
  }

  #endBreak(): void {
    this.#break?.cancel();
    this.#break = null;
  }

  /** Readies those who are still seated for the next short round. They keep their wins. */
  #readyForNextRound(): void {
    const { seating } = this;
    const kept = [...seating.seats.keys()].filter((seat) => seating.seats[seat] !== null);
    if (kept.length < 2 || seating.people.length === 0) {
      return this.breakOff("Too few players are left.");
    }
    seating.resize(kept.length);
    for (const person of seating.people) person.isReady = true;
    this.series = this.series.among(kept);
    this.#lineup = lineupOf(this.#setup());
  }

  /** Follows every change: it pauses or resumes, wakes the members, and starts a game if it can. */
  #changed(): void {
    if (this.#break?.isOver) this.#readyForNextRound();
    const { round, seating } = this;
    if (round !== null) {
      const awaited = this.absences.find(({ name }) => !round.live.isOut(seating.seatOf(name)!));
      round.moveClock?.setPaused(awaited !== undefined);
      if (this.game.realTime) {
        round.setHold(this, awaited ? `${awaited.name} has dropped out.` : null);
      }
    }
    for (const { arcade } of this.members) arcade.stage.wake();
    this.#host.onChange(this);
    if (round !== null || this.#isStarting || !seating.areAllReady) return;
    this.#isStarting = true;
    void this.#start().catch(this.#fail).finally(() => {
      this.#isStarting = false;
      this.#changed();
    });
  }

  async #start(): Promise<void> {
    const setup = this.#setup();
    const live = await LiveMatch.start(setup, freshSeed(), this.#host.launch);
    // The seats or the settings may have changed while the bots were loading.
    const isCurrent = this.seating.areAllReady && this.settings === setup.settings &&
      lineupOf(this.#setup()) === lineupOf(setup);
    if (!isCurrent) return live[Symbol.dispose]();
    const goal = winsNeeded(this.game, setup.settings);
    const goesOn = goal === null ? this.series.goal === null : this.#break !== null;
    if (lineupOf(setup) !== this.#lineup || !goesOn) this.series = new SeriesScore(goal);
    this.#endBreak();
    this.#lineup = lineupOf(setup);
    this.saved = null;
    this.seating.clearReadiness();
    const players = [...this.members].flatMap(({ name, arcade }) => {
      const seat = this.seating.seatOf(name);
      return seat === null ? [] : [[seat, arcade] as const];
    });
    this.round = new Round(setup, live, {
      keepers: new Map(players),
      series: this.series,
      pace: new Pace(GUEST_LIMITS.speed),
      // The random part keeps tables that start together from stepping at the same instants.
      countdownMs: TABLE_COUNTDOWN_MS - freshSeed() % (live.match.state.tickMs ?? 1),
      moveLimitMs: this.clockSeconds * 1000,
      onEnd: () => {
        this.round = null;
        if (this.series.isUnderWay) this.#startBreak();
        else this.#host.onResult(this, live);
        this.#changed();
      },
      onError: this.#fail,
    });
    this.phase++;
  }

  #setup(): ArcadeSetup {
    const { game, settings, seating: { configs: seats }, saved } = this;
    return { game, settings, seats, state: saved?.state, run: saved?.run };
  }

  readonly #fail = (error: unknown): void => {
    if (error instanceof GameError) return this.breakOff(error.message);
    if (error instanceof Refusal) return this.breakOff(`Cannot start: ${error.message}`);
    this.#host.onError(error);
    this.breakOff("Botcade has failed, and the game is broken off.");
  };
}

/** Saves a game of turns for each player, and says whether all of them have it. */
async function saveForAll({ savers }: Round): Promise<boolean> {
  const saves = [...savers.values()].map((saver) => saver.automatic ? saver.save() : null);
  return (await Promise.all(saves)).every((result) => result === SAVED);
}

/** How many seats a table for `game` can have. Empty for a game that is only played alone. */
export function tableSizes(game: Game): number[] {
  return game.seatCounts.filter((count) => count > 1).sort((a, b) => a - b);
}

function lineupOf({ seats }: ArcadeSetup): string {
  return JSON.stringify(seats);
}
