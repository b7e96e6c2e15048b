// Loaded on demand, with the format code that it brings along.
import { checkLimit } from "../../src/formats/file_error.ts";
import { MAX_FILE_MEBIBYTES } from "../../src/formats/limits.ts";
import { readStructure } from "../../src/formats/read.ts";
import type { Structure } from "../../src/world/structure.ts";

/** The bytes are kept, so that what is placed is what was shown even if the file changes. */
export async function readFile(file: File): Promise<{ bytes: Blob; structure: Structure }> {
  checkLimit(file.size / 2 ** 20, MAX_FILE_MEBIBYTES, "MiB");
  const content = await file.arrayBuffer();
  const { structure } = await readStructure(new Uint8Array(content));
  return { bytes: new Blob([content]), structure };
}
