import { countCells } from "../world/structure.ts";
import { checkLimit, FileError, unsupported } from "./file_error.ts";
import type { Imported } from "./imported.ts";
import { MAX_FILE_MEBIBYTES } from "./limits.ts";
import { gunzip, isGzip, isNbt } from "./schem/nbt.ts";
import { readSchem } from "./schem/read.ts";
import { readVox } from "./vox/read.ts";
import { VOX_MAGIC } from "./vox/scene.ts";

/** Files that people may well try, by how they begin. */
const OTHER_FILES = {
  "PK": "a zip archive, to be unpacked first",
  "glTF": "a .glb model, which can be exported but not imported",
};

/** Reads a .vox or a .schem, told apart by content. Throws a FileError that names the cause. */
export async function readStructure(file: Uint8Array<ArrayBuffer>): Promise<Imported> {
  checkLimit(file.length / 2 ** 20, MAX_FILE_MEBIBYTES, "MiB");
  if (file.length === 0) throw new FileError("empty_file", "The file is empty");
  const { structure, skipped } = await readByContent(isGzip(file) ? await gunzip(file) : file);
  const placed = countCells(structure);
  if (placed > 0) return { structure, placed, skipped };
  const has = Object.keys(skipped).length > 0 ? "only thin decorations" : "no visible blocks";
  throw new FileError("empty_file", `The file has ${has}, so there is nothing to place`);
}

async function readByContent(bytes: Uint8Array): Promise<Omit<Imported, "placed">> {
  const start = String.fromCharCode(...bytes.subarray(0, VOX_MAGIC.length));
  if (start === VOX_MAGIC) return { structure: readVox(bytes), skipped: {} };
  if (isNbt(bytes)) return await readSchem(bytes);
  const [, other] = Object.entries(OTHER_FILES).find(([magic]) => start.startsWith(magic)) ?? [];
  throw unsupported(other ?? "of an unsupported format");
}
