import { createHash, randomBytes } from "node:crypto";

export function newKey(): string {
  return randomBytes(18).toString("hex");
}

/** Keys are stored and compared only as hashes, so neither a save nor a timing reveals one. */
export function hashKey(key: string): string {
  return createHash("sha256").update(key).digest("hex");
}
