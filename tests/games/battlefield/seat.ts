import { battlefield } from "../../support/games.ts";
import { contextOf, draw, justNow, key, LOOKS, screenOf } from "../../support/screens.ts";

const { rules } = battlefield;

export const AGAINST_BOT = {
  seats: [{ name: "ANN", kind: "person", here: true }, { name: "BOB", kind: "bot", here: false }],
};

/** A screen on `war`, with the keys and the events that the arcade would give it. */
export function sitAt(war, changes = {}) {
  const screen = screenOf(battlefield);
  let events = [];
  const play = (actions, ageMs = Infinity) => {
    const earlier = events.map((event) => ({ ...event, stepsAgo: event.stepsAgo + 1 }));
    events = [...earlier, ...justNow(rules.step(war, actions), ageMs)];
  };
  const shown = (seat) => [
    rules.view(war, seat),
    contextOf(battlefield, 2, {
      seat,
      events: events.filter(({ onlyFor = seat }) => onlyFor === seat),
      outcome: rules.outcome(war),
      ...changes,
    }),
  ];
  const send = (input, seat = 0) => screen.handle(input, ...shown(seat));
  const type = (text, seat = 0) => [...text].forEach((letter) => send(key(letter), seat));
  const enter = (text, seat = 0) => (type(text, seat), send(key("enter"), seat));
  const frame = (seat = 0, [width, height] = [80, 23], look = LOOKS.plain) =>
    draw(width, height, (canvas) => screen.draw(canvas, ...shown(seat)), look);
  return {
    send,
    type,
    enter,
    frame,
    play,
    press: (...keys) => keys.map((name) => send(key(name))).at(-1),
    fire: (text, ageMs = Infinity) => play([enter(text).action, null], ageMs),
    text: (seat = 0) => frame(seat).rows().join("\n"),
    prompt: () => frame().rows()[21],
    waits: (seat = 0) => screen.waits(...shown(seat)),
    summary: () => screen.summary(...shown(0)),
    popupArea() {
      let area;
      draw(80, 23, (canvas) => area = screen.popupArea(canvas, ...shown(0)));
      return area;
    },
  };
}
