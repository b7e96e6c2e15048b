// @ts-nocheck: tests are not typed
import * as fc from "fast-check";
import { WORLD_LIMIT } from "../../src/kernel/constants.ts";
import { generateChunk } from "../../src/kernel/generators.ts";
import { chunkOf } from "../../src/world/coordinates.ts";
import { newVoxels } from "./voxels.ts";

/** Around the origin, or near either edge of the world. */
export const anyCoordinate = fc.tuple(
  fc.constantFrom(0, WORLD_LIMIT - 20000, 20000 - WORLD_LIMIT),
  fc.integer({ min: -3000, max: 3000 }),
).map(([centre, offset]) => centre + offset);

/** A function from x, y, z to the block there, which generates chunks as they are needed. */
export function terrainOf(recipe) {
  const voxels = newVoxels();
  return (x, y, z) => {
    if (!voxels.exports.isLoaded(x, y, z, x, y, z)) {
      generateChunk(voxels, recipe, chunkOf([x, y, z]));
    }
    return voxels.exports.blockAt(x, y, z);
  };
}
