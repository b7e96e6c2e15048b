// A saved chunk names its blocks, so the numbering of states can change without touching saves.
import { crc32 } from "node:zlib";
import { blockName } from "../world/block_names.ts";
import { joinPalette, splitPalette } from "../world/chunk_palette.ts";
import { keyOf, type Vec3 } from "../world/coordinates.ts";
import type { EncodedChunk } from "../world/terrain.ts";
import { statesIn } from "./unknown_names.ts";

export interface ChunkRow {
  revision: number;
  /** Block names, separated by spaces. */
  palette: string;
  body: Uint8Array;
  checksum: number;
}

function checksumOf(at: Vec3, { revision, palette, body }: Omit<ChunkRow, "checksum">): number {
  const heading = crc32(`${keyOf(at)} ${revision} ${palette}`);
  return body.length > 0 ? crc32(body, heading) : heading;
}

export function toChunkRow({ at, revision, bytes }: EncodedChunk): ChunkRow {
  const { palette, body } = splitPalette(bytes);
  const row = { revision, palette: palette.map(blockName).join(" "), body };
  return { ...row, checksum: checksumOf(at, row) };
}

/** Null for a damaged row. A whole one with a block that this version lacks throws instead. */
export function fromChunkRow(at: Vec3, row: ChunkRow): EncodedChunk | null {
  if (!(row.body instanceof Uint8Array) || row.checksum !== checksumOf(at, row)) return null;
  const palette = statesIn(row.palette);
  return { at, revision: row.revision, bytes: joinPalette({ palette, body: row.body }) };
}
