import { setImmediate } from "node:timers/promises";
import { Arcade } from "../../src/app/shell/arcade.ts";
import { drawScene, type Scene, Stage } from "../../src/app/shell/stage.ts";
import type { TerminalEvent } from "../../src/platform/terminal.ts";
import { readConfig } from "../../src/store/config.ts";
import type { Size } from "../../src/tui/canvas.ts";
import type { Look } from "../../src/tui/look.ts";
import { skipTime } from "./clock.ts";
import { draw, LOOKS } from "./screens.ts";

/** The real screens and the real `Stage`, in this process, on a terminal that a test works. */
export class TestArcade implements AsyncDisposable {
  arcade!: Arcade;
  /** Whether `visit` has returned, or the player has left. */
  ended = false;
  /** Whether another arcade draws here, so that `frame` is blank. */
  isLent = false;
  #size: Size = { width: 80, height: 24 };
  #listener = (_event: TerminalEvent) => {};
  #scene: Scene | null = null;
  #crash: unknown = null;

  static async open(
    dataFolder: string,
    visit: (arcade: Arcade) => Promise<unknown>,
    look: Look = LOOKS.colour,
  ) {
    const cabinet = new TestArcade();
    const stage = new Stage({
      size: () => cabinet.#size,
      write() {},
      listen: (listener) => cabinet.#listener = listener,
      suspend() {},
      close() {},
    }, look);
    const next = stage.next.bind(stage);
    stage.next = (scene, wakeAt) => {
      cabinet.#scene = scene;
      return next(scene, wakeAt).finally(() => cabinet.#scene = null);
    };
    const lend = stage.lend.bind(stage);
    stage.lend = (until, forward) => {
      cabinet.isLent = true;
      return lend(until, forward).finally(() => cabinet.isLent = false);
    };
    const invite = async (game, backdrop) =>
      (await import("../../src/app/tables/invite.ts")).inviteFriend(cabinet.arcade, game, backdrop);
    const config = readConfig(dataFolder);
    cabinet.arcade = new Arcade(stage, { dataFolder, config, moveMs: 20_000, seed: 0, invite });
    void stage.run(() => visit(cabinet.arcade))
      .catch((error) => cabinet.#crash = error)
      .finally(() => cabinet.ended = true);
    await cabinet.settle();
    return cabinet;
  }

  /** Waits until the arcade waits for the player. Throws whatever has crashed it. */
  async settle() {
    const deadline = Date.now() + 30_000;
    for (let turns = 0; turns === 0 || this.#isBusy; turns++) {
      if (Date.now() > deadline) throw new Error("The arcade does not answer");
      await (turns < 20 ? setImmediate() : new Promise((resolve) => setTimeout(resolve, 1)));
    }
    if (this.#crash !== null) throw this.#crash;
  }

  get #isBusy() {
    return !this.ended && ((this.#scene === null && !this.isLent) || this.arcade.stage.hasInput);
  }

  get frame() {
    const { width, height } = this.#size;
    const scene = this.#scene ?? (() => []);
    return draw(
      width,
      height,
      (canvas) => drawScene(canvas, scene),
      this.arcade.stage.look,
    );
  }

  /** The words on the screen, with no frames or line breaks between them. */
  get text() {
    const { hotspots } = this.frame;
    const rows = this.frame.rows();
    // What shows on either side of a pop-up would get between its lines.
    const item = hotspots.find(({ target }) => target[0] === "item")?.area;
    const left = item === undefined ? -1 : rows[item.y].lastIndexOf("│", item.x);
    const right = left < 0 ? -1 : rows[item.y].indexOf("│", item.x);
    const inside = rows.map((row) => right < 0 ? row : row.slice(left, right));
    return inside.join(" ").replace(/[\s\u2500-\u259f]+/g, " ");
  }

  get atMainMenu() {
    return this.frame.hotspots.some(({ target }) => target[0] === "game");
  }

  async send(...events: TerminalEvent[]) {
    events.forEach(this.#listener);
    await this.settle();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.send({ type: "key", key });
  }

  async resize(width: number, height: number) {
    this.#size = { width, height };
    await this.send({ type: "resized" });
  }

  async skip(ms: number) {
    skipTime(ms);
    this.arcade.stage.wake();
    await this.settle();
  }

  /** Lets time pass until `pattern` is on the screen. */
  async skipTo(pattern: RegExp) {
    for (let skips = 0; !pattern.test(this.text); skips++) {
      if (skips === 2000) throw new Error(`No ${pattern} on:\n${this.frame.rows().join("\n")}`);
      await this.skip(500);
    }
  }

  /** Clicks the menu item `label`, and says whether there was one. */
  async choose(label: string) {
    const { hotspots, glyphs, width } = this.frame;
    const item = hotspots.find(({ target, area: { x, y, width: length } }) =>
      target[0] === "item" &&
      glyphs.slice(y * width + x, y * width + x + length).join("").includes(` ${label}`)
    );
    if (item !== undefined) await this.send({ type: "mouse", x: item.area.x, y: item.area.y });
    return item !== undefined;
  }

  async [Symbol.asyncDispose]() {
    while (!this.ended) await this.press("ctrl-c");
    await this.arcade.flush();
  }
}
