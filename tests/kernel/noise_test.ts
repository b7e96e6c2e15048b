// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { naivePerlin2, naivePerlin3 } from "../support/perlin.ts";
import { anyCoordinate } from "../support/terrain.ts";
import { newVoxels } from "../support/voxels.ts";

const { exports } = newVoxels();
const anyScale = fc.constantFrom(0.001, 1 / 79, 0.06, 0.37, 1, 1.7);

function assertSamples(address, count, stride, expectedAt) {
  const samples = new Float32Array(exports.memory.buffer, address, count);
  for (let i = 0; i < count; i += stride) {
    assert(Math.abs(samples[i] - expectedAt(i)) < 1e-5, `${samples[i]} is not ${expectedAt(i)}`);
  }
  assert(samples.every((value) => Math.abs(value) <= 1.00001));
}

Deno.test("a grid of 2D noise equals naive Perlin noise, at any step, near and far", async () => {
  const inputs = [fc.integer(), anyCoordinate, anyCoordinate, fc.constantFrom(1, 2, 256), anyScale];
  await fc.assert(
    fc.property(...inputs, (seed, x0, z0, step, scale) => {
      assertSamples(
        exports.perlinGrid(seed, x0, z0, step, scale),
        32 ** 2,
        1,
        (i) => naivePerlin2(seed, [(x0 + (i & 31) * step) * scale, (z0 + (i >> 5) * step) * scale]),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("a volume of 3D noise equals naive Perlin noise, near and far", async () => {
  const origin = fc.tuple(anyCoordinate, anyCoordinate, anyCoordinate);
  await fc.assert(
    fc.property(
      fc.nat(3),
      fc.integer(),
      origin,
      anyScale,
      anyScale,
      (buffer, seed, [x, y, z], scale, scaleY) => {
        assertSamples(
          exports.perlinVolume(buffer, seed, x, y, z, scale, scaleY),
          32 ** 3,
          37,
          (i) =>
            naivePerlin3(seed, [
              (x + (i >> 5 & 31)) * scale,
              (y + (i & 31)) * scaleY,
              (z + (i >> 10)) * scale,
            ]),
        );
      },
    ),
    { seed: 2, numRuns: 30 },
  );
});
