import type { LogLine } from "../../engine/log.ts";
import { byId, element } from "./dom.ts";

/** The bots' log. It scrolls with the game, and a click goes to a line's step. */
export class LogList {
  readonly #list = byId("lines");
  /** The steps that have log lines, in order. Each has one item in the list. */
  readonly #steps: number[] = [];
  #latest: Element | undefined;

  constructor(log: readonly LogLine[], names: readonly string[], goTo: (step: number) => void) {
    for (const { step, seat, text } of log.toSorted((a, b) => a.step - b.step)) {
      if (this.#steps.at(-1) !== step) {
        const item = element("li", element("span", String(step)));
        item.addEventListener("click", () => getSelection()?.isCollapsed !== false && goTo(step));
        this.#steps.push(step);
        this.#list.append(item);
      }
      const speaker = names.length > 1 ? [element("b", names[seat]), " "] : [];
      this.#list.lastElementChild!.append(element("p", ...speaker, text));
    }
  }

  /** Scrolls to the latest line so far, and marks it as current only if it is from this step. */
  show(step: number): void {
    const list = this.#list;
    const latest = this.#steps.findLastIndex((logged) => logged <= step);
    const item = list.children[latest];
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (this.#steps[latest] === step) item.setAttribute("aria-current", "step");
    if (item === this.#latest || list.clientHeight === 0) return;
    this.#latest = item;
    if (!(item instanceof HTMLElement)) return list.scrollTo(0, 0);
    list.scrollTo(0, item.offsetTop - Math.max(0, list.clientHeight - item.offsetHeight) / 2);
  }
}
