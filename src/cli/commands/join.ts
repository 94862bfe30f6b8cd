import { playAsGuest } from "../../app/play/guest.ts";
import { openArcade } from "../../app/mod.ts";
import { findInvitation } from "../../net/join.ts";
import { type ArcadeFlags, arcadeOptions } from "../arcade_options.ts";

export async function join(code: string | undefined, flags: ArcadeFlags): Promise<number> {
  const options = arcadeOptions(flags);
  const invitation = findInvitation(options.dataFolder, code);
  await openArcade(options, (arcade) => playAsGuest(arcade, invitation));
  return 0;
}
