// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { AIR, WATER } from "../../src/kernel/constants.ts";
import { findFlow } from "../../src/kernel/water.ts";
import { isWater } from "../../src/world/blocks.ts";
import { boxAround, positionsIn } from "../../src/world/coordinates.ts";
import { forSeeds } from "../support/properties.ts";
import { emptyScene, groundScene, scatter, statesOf } from "../support/scenes.ts";

function settle(voxels, chunks) {
  for (let rounds = 0; rounds < 1000; rounds++) {
    const changed = chunks.filter((chunk) => {
      const changes = findFlow(voxels, chunk);
      voxels.setBlocks(changes);
      return changes.length > 0;
    });
    if (changed.length === 0) return;
  }
  assert.fail("The water never settled");
}

Deno.test("water settles the same in any order of chunks, and drains when its sources go", () => {
  const chunks = positionsIn({ min: [-1, 0, -1], max: [0, 0, 0] });
  const cells = positionsIn({ min: [-32, 0, -32], max: [31, 12, 31] });
  forSeeds(5, (random) => {
    const [first, second] = [groundScene(), groundScene()];
    scatter(
      first,
      random,
      [0, 4, 0],
      4,
      60,
      statesOf("stone", "stone", "stone", "air", "water", "poppy"),
    );
    for (const chunk of chunks) second.voxels.decodeChunk(chunk, first.voxels.encodeChunk(chunk));
    settle(first.voxels, chunks);
    settle(second.voxels, chunks.toReversed());
    const states = cells.map((cell) => first.voxels.blockAt(cell));
    assert.deepEqual(cells.map((cell) => second.voxels.blockAt(cell)), states);
    assert.ok(states.some((state) => state > WATER && isWater(state)));

    for (const cell of cells) {
      if (first.voxels.blockAt(cell) === WATER) first.voxels.setBlock(cell, AIR);
    }
    settle(first.voxels, chunks);
    assert.ok(cells.every((cell) => !isWater(first.voxels.blockAt(cell))));
  });
});

Deno.test("a fall into the void ends", () => {
  const { voxels } = emptyScene([0, 0, 0], 0);
  const stack = positionsIn({ min: [0, -10, 0], max: [0, 0, 0] });
  for (const chunk of stack.flatMap((chunk) => positionsIn(boxAround(chunk, 1)))) {
    voxels.putUniformChunk(chunk, AIR);
  }
  voxels.setBlock([5, 31, 5], WATER);
  settle(voxels, stack);
  assert.deepEqual([-224, -225].map((y) => isWater(voxels.blockAt([5, y, 5]))), [true, false]);
});
