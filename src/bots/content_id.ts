/** Hashes `contents`, which are files' bytes, and `facts` into 16 hexadecimal digits. */
export async function contentId(contents: Iterable<BufferSource>, facts: unknown): Promise<string> {
  const digests = await Promise.all([...contents].map(sha256));
  return (await sha256(new TextEncoder().encode(JSON.stringify([digests, facts])))).slice(0, 16);
}

async function sha256(bytes: BufferSource): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).toHex();
}
