/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

/** The element of the page with this id. */
export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function buttonFor(command: string): HTMLElement {
  return document.querySelector(`[data-command=${command}]`)!;
}

/** Creates an element. A string among `children` becomes text, never HTML. */
export function element(tag: string, ...children: (string | Node)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Sets an element's text only if it differs, so it stays selected and is not read out again. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
