import { createHash, timingSafeEqual } from "node:crypto";

/** Compares in constant time. The texts are hashed first, since that needs equal lengths. */
export function isSameSecret(offered: string, wanted: string): boolean {
  const [a, b] = [offered, wanted].map((text) => createHash("sha256").update(text).digest());
  return timingSafeEqual(a, b);
}
