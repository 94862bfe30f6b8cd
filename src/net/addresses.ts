import { orElse } from "../platform/files.ts";

export const LOOPBACK = "127.0.0.1";
export const EVERY_ADDRESS = "0.0.0.0";

export function isLoopback(host: string): boolean {
  return host.startsWith("127.") || host === "::1";
}

/** What a friend types to reach a server that listens on `host`, the likeliest first. */
export function reachableAt(
  host: string,
  interfaces: readonly Pick<Deno.NetworkInterfaceInfo, "address" | "family">[] = orElse(
    Deno.networkInterfaces,
    [],
  ),
): string[] {
  if (host !== EVERY_ADDRESS && host !== "::") return [host];
  // Addresses that start with 172 go last, since they are more often Docker's than a network's.
  const isUnlikely = (address: string): number => Number(/^(172|169\.254)\./.test(address));
  const own = interfaces.filter(({ address, family }) => family === "IPv4" && !isLoopback(address))
    .map(({ address }) => address).sort((a, b) => isUnlikely(a) - isUnlikely(b));
  return own.length > 0 ? own : ["localhost"];
}
