// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import {
  AIR,
  FACE_NORMALS,
  FIRST_OPAQUE,
  GLASS,
  LAMP,
  LAST_TORCH,
  MODEL_GROUP,
  SHAPED,
  TORCH,
} from "../../src/kernel/constants.ts";
import { lightChunk, openSkyline, raiseSkyline } from "../../src/kernel/light.ts";
import { meshChunk } from "../../src/kernel/mesher.ts";
import { materialsOf } from "../../src/world/blocks.ts";
import { add, boxAround, chunkOf, positionsIn } from "../../src/world/coordinates.ts";
import { forSeeds, PLACES } from "../support/properties.ts";
import { cornerCells, unitFaces, unpackQuads } from "../support/quads.ts";
import { emptyScene, scatter, statesOf } from "../support/scenes.ts";

const SIDE = 96;
const indexOf = (x, y, z) => x + 32 + (z + 32) * SIDE + (y + 32) * SIDE * SIDE;

/** A shape does to light what its material does, and a split what the denser of its two does. */
const densestOf = (state) =>
  state < SHAPED ? state : Math.max(...materialsOf(state).map(({ state }) => state));

function skylinesAround(voxels, [x, y, z]) {
  return positionsIn({ min: [x - 1, 0, z - 1], max: [x + 1, 0, z + 1] }).map(([x, , z]) => {
    const skyline = openSkyline();
    raiseSkyline(voxels, skyline, [1, 0, -1].map((dy) => [x, y + dy, z]));
    return skyline;
  });
}

/** A queue-driven flood over the 27 chunks around `origin`. Returns a reader of local cells. */
function naiveLight(voxels, origin) {
  const [sky, lamp, isClear] = [0, 0, 0].map(() => new Uint8Array(SIDE ** 3));
  for (let x = -20; x < 52; x++) {
    for (let z = -20; z < 52; z++) {
      for (let y = 63, isShaded = false; y >= -20; y--) {
        const state = densestOf(voxels.blockAt([origin[0] + x, origin[1] + y, origin[2] + z]));
        isShaded ||= state !== AIR && (state < TORCH || state > GLASS);
        isClear[indexOf(x, y, z)] = state < FIRST_OPAQUE;
        sky[indexOf(x, y, z)] = isShaded ? 0 : 15;
        lamp[indexOf(x, y, z)] = state === LAMP || state >= TORCH && state <= LAST_TORCH ? 15 : 0;
      }
    }
  }
  for (const levels of [sky, lamp]) {
    const queue = [];
    levels.forEach((level, index) => level && queue.push(index));
    for (const from of queue) {
      for (const step of [1, -1, SIDE, -SIDE, SIDE * SIDE, -SIDE * SIDE]) {
        if (!isClear[from + step] || levels[from + step] >= levels[from] - 1) continue;
        levels[from + step] = levels[from] - 1;
        queue.push(from + step);
      }
    }
  }
  return (cell) => ({ sky: sky[indexOf(...cell)], lamp: lamp[indexOf(...cell)] });
}

function naiveCornerLights(lightOf, cell, face) {
  const front = lightOf(add(cell, FACE_NORMALS[face]));
  return cornerCells(cell, face).map((around) => {
    const [sideU, sideV, diagonal] = around.map(lightOf);
    const brightest = (channel) => {
      const sides = Math.max(sideU[channel], sideV[channel]);
      return Math.max(front[channel], sides, sides && diagonal[channel]);
    };
    return brightest("sky") | brightest("lamp") << 4;
  });
}

Deno.test("light in cells and on faces equals a naive flood", () => {
  const blocks = statesOf(
    "stone",
    "stone",
    "stone",
    "air",
    "air",
    "water",
    "leaves",
    "glass",
    "stone[shape=slab]",
    "glass[shape=slab,turn=3]",
    "leaves[shape=stairs]",
    "glass[shape=split,other=stone]",
    "glass[shape=split,other=leaves]",
    "fern",
  );
  forSeeds(6, (random) => {
    const origin = random.pick(PLACES);
    const scene = emptyScene(origin);
    scene.fill([-32, -32, -32], [63, random.integer(-10, 20), 63], "stone");
    scene.fill([random.integer(-30, 10), 40, -32], [random.integer(20, 60), 40, 63], "stone");
    scatter(scene, random, add(origin, [16, 16, 16]), 30, 9000, blocks);
    scatter(
      scene,
      random,
      add(origin, [16, 16, 16]),
      30,
      random.pick([0, 30]),
      statesOf("torch", "lamp"),
    );

    const expected = naiveLight(scene.voxels, origin);
    const skylines = skylinesAround(scene.voxels, chunkOf(origin));
    const lightOf = lightChunk(scene.voxels, chunkOf(origin), skylines);
    for (const cell of positionsIn({ min: [0, 0, 0], max: [31, 31, 31] })) {
      if (densestOf(scene.voxels.blockAt(add(origin, cell))) < FIRST_OPAQUE) {
        assert.deepEqual(lightOf(cell), expected(cell));
      }
    }
    const quads = unpackQuads(meshChunk(scene.voxels, chunkOf(origin), skylines)).filter((
      { group },
    ) => group !== MODEL_GROUP);
    for (const { cell, face, lights } of quads.flatMap(unitFaces)) {
      assert.deepEqual(lights, naiveCornerLights(expected, cell, face));
    }
  });
});

Deno.test("a sealed cave is dark, and a torch reaches 14 blocks, across a border", () => {
  const { voxels, fill } = emptyScene();
  voxels.fill(boxAround([16, 16, 16], 47), FIRST_OPAQUE);
  fill([-20, 5, 5], [31, 5, 5], "air");
  const lightAlong = () => {
    const lightOf = lightChunk(voxels, [0, 0, 0], skylinesAround(voxels, [0, 0, 0]));
    return [0, 1, 2].map((x) => lightOf([x, 5, 5]));
  };
  assert.deepEqual(lightAlong(), Array(3).fill({ sky: 0, lamp: 0 }));
  fill([-13, 5, 5], [-13, 5, 5], "torch");
  assert.deepEqual(lightAlong().map(({ lamp }) => lamp), [2, 1, 0]);
});
