import { CHUNK_SIZE, type Vec3 } from "./constants.ts";
import type { Kernel } from "./instance.ts";

export const GENERATOR_NAMES = ["classic", "flat", "void"] as const;
export type GeneratorName = typeof GENERATOR_NAMES[number];

export interface ClassicOptions {
  baseHeight: number;
  amplitude: number;
  noiseScale: number;
  /** Counts the grass. */
  dirtDepth: number;
  waterLevel: number;
  ironChance: number;
  coalChance: number;
}

export const CLASSIC_DEFAULTS: ClassicOptions = {
  baseHeight: 28,
  amplitude: 18,
  noiseScale: 0.06,
  dirtDepth: 5,
  waterLevel: 22,
  ironChance: 0.01,
  coalChance: 0.02,
};

/** Everything that untouched terrain depends on. */
export interface TerrainRecipe {
  generator: GeneratorName;
  /** Taken modulo 2³². */
  seed: number;
  options: ClassicOptions;
}

export function generateChunk(kernel: Kernel, recipe: TerrainRecipe, chunk: Vec3): void {
  switch (recipe.generator) {
    case "classic":
      configureClassic(kernel, recipe);
      return void kernel.exports.generateClassic(...chunk);
    case "flat":
      return void kernel.exports.generateFlat(...chunk);
    case "void":
      return void kernel.exports.generateVoid(...chunk);
  }
}

/** The y of the grass in each column of a chunk, x fastest. */
export function classicHeights(
  kernel: Kernel,
  recipe: TerrainRecipe,
  chunkX: number,
  chunkZ: number,
): Int32Array {
  configureClassic(kernel, recipe);
  const start = kernel.exports.classicHeights(chunkX, chunkZ) / 4;
  return kernel.views.i32.slice(start, start + CHUNK_SIZE ** 2);
}

function configureClassic(kernel: Kernel, { seed, options }: TerrainRecipe): void {
  kernel.exports.configureClassic(
    seed,
    options.baseHeight,
    options.amplitude,
    options.noiseScale,
    options.dirtDepth,
    options.waterLevel,
    options.ironChance,
    options.coalChance,
  );
}
