import { expose, transfer } from "comlink";
import { compileBuiltKernel } from "../../kernel/built_module.ts";
import { generateChunk, type TerrainRecipe } from "../../kernel/generators.ts";
import { Voxels } from "../../kernel/voxels.ts";
import { writeFrames } from "../../protocol/chunk_stream.ts";
import type { Vec3 } from "../../world/coordinates.ts";

const voxels = new Voxels(compileBuiltKernel());

/** Answers in the chunk stream's frames: one buffer crosses threads faster than many. */
function generate(recipe: TerrainRecipe, chunks: readonly Vec3[]): Uint8Array {
  const frames = writeFrames(chunks.map((at) => {
    generateChunk(voxels, recipe, at);
    const bytes = voxels.encodeChunk(at);
    voxels.dropChunk(at);
    return { at, revision: 0, bytes };
  }));
  return transfer(frames, [frames.buffer as ArrayBuffer]);
}

export type Generate = typeof generate;
expose(generate);
