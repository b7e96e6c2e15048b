import { CHUNK_SIZE } from "../kernel/constants.ts";
import { classicHeights, type TerrainRecipe } from "../kernel/generators.ts";
import type { Kernel } from "../kernel/instance.ts";
import { distance, positionsIn, type Vec3 } from "./coordinates.ts";

const ORIGIN: Vec3 = [0.5, 1, 0.5];
const SEARCHED_CHUNKS = positionsIn({ min: [-4, 0, -4], max: [4, 0, 4] })
  .sort((a, b) => distance(a, ORIGIN) - distance(b, ORIGIN));

/** Where a new player's feet go: in hills, the top of the nearest one that is dry. */
export function findSpawn(kernel: Kernel, recipe: TerrainRecipe): Vec3 {
  if (recipe.generator !== "classic") return ORIGIN;
  const { waterLevel } = recipe.options;
  for (const [chunkX, , chunkZ] of SEARCHED_CHUNKS) {
    const heights = classicHeights(kernel, recipe, chunkX, chunkZ);
    const top = Math.max(...heights);
    if (top < waterLevel) continue;
    const column = heights.indexOf(top);
    const x = chunkX * CHUNK_SIZE + column % CHUNK_SIZE;
    return [x + 0.5, top + 1, chunkZ * CHUNK_SIZE + Math.floor(column / CHUNK_SIZE) + 0.5];
  }
  return [0.5, waterLevel + 1, 0.5];
}
