import { serveEnvironment } from "../../src/cli/commands/env.ts";
import "../../src/games/all.ts";
import { unlistUserGames } from "../../src/games/mod.ts";
import { scratch } from "../support/program.ts";

export const STATUSES = ["waits", "acts", "terminated", "truncated"];

/** Opens an environment in this process, and speaks to it as the Python package does. */
export async function openEnvironment(game: string, request = {}) {
  const folder = scratch();
  const defaults = { num_envs: 1, opponents: [], seat: 0, options: [], record: null };
  const opening = { game, ...defaults, ...request };
  let [next, reply] = [Promise.withResolvers(), Promise.withResolvers()];
  const served = serveEnvironment({
    receive: () => next.promise.finally(() => next = Promise.withResolvers()),
    send: ({ json, data }) => reply.resolve({ ...json, data: data?.slice() }),
  }, folder.data);
  const close = async () => {
    next.resolve(null);
    await served;
    unlistUserGames();
    folder[Symbol.dispose]();
  };
  const warnings = [];
  const ask = async (message) => {
    reply = Promise.withResolvers();
    next.resolve(message);
    const answer = await Promise.race([reply.promise, served]);
    if (answer.error !== undefined) throw new Error(answer.error);
    warnings.push(...answer.warnings ?? []);
    return answer;
  };
  const { shape, actions } = await ask({ json: opening })
    .catch((error) => close().then(() => Promise.reject(error)));
  const count = opening.num_envs * (1 + opening.opponents.filter((bot) => bot === null).length);
  const size = shape.reduce((size, side) => size * side);
  const entries = ({ data }) =>
    Array.from({ length: count }, (_, entry) => {
      const part = (start, length) => [...data.subarray(start + entry * length).slice(0, length)];
      return {
        return: new Float64Array(data.buffer, 0, count)[entry],
        score: new Float64Array(data.buffer, 8 * count, count)[entry],
        status: STATUSES[data[16 * count + entry]],
        mask: part(17 * count, actions.length),
        planes: part((17 + actions.length) * count, size),
      };
    });
  return {
    ...{ shape, actions, warnings, ask },
    reset: (...seeds) => ask({ json: { type: "reset", seeds } }).then(entries),
    step: (...choices) =>
      ask({ data: new Uint8Array(Int32Array.from(choices).buffer) }).then(entries),
    [Symbol.asyncDispose]: close,
  };
}

/** The `x,y` of each cell that is set on `plane`, sorted. */
export function cellsOn(planes, [, height, width], plane) {
  return planes.slice(plane * width * height, (plane + 1) * width * height)
    .flatMap((value, index) => value > 0 ? [`${index % width},${Math.floor(index / width)}`] : [])
    .sort();
}
