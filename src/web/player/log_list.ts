import type { LogLine } from "../../engine/log_book.ts";
import { byId, element } from "./dom.ts";

/** The bots' log. It scrolls with the game, and a click goes to a line's step. */
export class LogList {
  readonly #list = byId("lines");
  /** The steps that have log lines, in order. Each has one item in the list. */
  readonly #steps: number[] = [];
  #current: Element | undefined;

  constructor(log: readonly LogLine[], names: readonly string[], goTo: (step: number) => void) {
    const severalSpeak = log.some(({ seat }) => seat !== log[0].seat);
    for (const { step, seat, text } of log.toSorted((a, b) => a.step - b.step)) {
      if (this.#steps.at(-1) !== step) {
        const item = element("li", element("span", String(step)));
        item.addEventListener("click", () => getSelection()?.isCollapsed !== false && goTo(step));
        this.#steps.push(step);
        this.#list.append(item);
      }
      const speaker = severalSpeak ? [element("b", names[seat]), " "] : [];
      this.#list.lastElementChild!.append(element("p", ...speaker, text));
    }
  }

  show(step: number): void {
    const list = this.#list;
    const item = list.children[this.#steps.findLastIndex((logged) => logged <= step)];
    if (item === this.#current || list.clientHeight === 0) return;
    this.#current?.removeAttribute("aria-current");
    this.#current = item;
    if (!(item instanceof HTMLElement)) return list.scrollTo(0, 0);
    item.setAttribute("aria-current", "step");
    list.scrollTo(0, item.offsetTop - Math.max(0, list.clientHeight - item.offsetHeight) / 2);
  }
}
