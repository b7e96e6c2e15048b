// @ts-nocheck: tests are not typed
// The Moving AI benchmark maps, which are kept beside the repository and not in it.
import { existsSync } from "node:fs";
import { AIR, STONE } from "../../src/kernel/constants.ts";
import { chunkBoxOf, positionsIn } from "../../src/world/coordinates.ts";
import { newVoxels } from "./voxels.ts";

const FOLDER = new URL("../../../shared/samples/paths/", import.meta.url);
export const HAS_GRID_MAPS = existsSync(FOLDER);
export const GRID_MAP_NAMES = ["arena2", "maze512-32-9"];

const linesOf = (file) => Deno.readTextFileSync(new URL(file, FOLDER)).trim().split(/\r?\n/);

/** `walls` has rows by z of 1 for a wall and 0 for open ground. The feet are at y = 1. */
export function readGridMap(name) {
  const walls = linesOf(`${name}.map`).slice(4).map((row) =>
    [...row].map((c) => Number(c !== "."))
  );
  const scenarios = linesOf(`${name}.map.scen`).slice(1).map((line) => {
    const [fromX, fromZ, toX, toZ, optimum] = line.split("\t").slice(-5).map(Number);
    return { from: [fromX, 1, fromZ], to: [toX, 1, toZ], optimum };
  });
  return { walls, scenarios };
}

/** A floor with walls two blocks high on it, and one more around it. */
export function buildWalls(walls) {
  const voxels = newVoxels();
  const box = { min: [-1, 0, -1], max: [walls[0].length, 2, walls.length] };
  const surroundings = chunkBoxOf({ min: [-32, -1, -32], max: box.max.map((far) => far + 31) });
  for (const chunk of positionsIn(surroundings)) voxels.putUniformChunk(chunk, AIR);
  voxels.fill(box, STONE);
  walls.forEach((row, z) => {
    for (const { index, 0: run } of row.join("").matchAll(/0+/g)) {
      voxels.fill({ min: [index, 1, z], max: [index + run.length - 1, 2, z] }, AIR);
    }
  });
  return voxels;
}
