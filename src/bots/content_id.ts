import { attempt, isFile } from "../platform/files.ts";

/** 16 hexadecimal digits that change with `facts` or the contents of `files`, but not their paths. */
export async function contentId(files: readonly string[], facts: unknown): Promise<string> {
  const digests: string[] = [];
  for (const file of files.filter(isFile)) {
    digests.push(await sha256(attempt(() => Deno.readFileSync(file))));
  }
  return (await sha256(new TextEncoder().encode(JSON.stringify([digests, facts])))).slice(0, 16);
}

async function sha256(bytes: BufferSource): Promise<string> {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).toHex();
}
