// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { AIR, FACE_NORMALS, STONE, UNKNOWN } from "../../src/kernel/constants.ts";
import { isBlock } from "../../src/world/blocks.ts";
import { add, cellOf, perAxis, subtract } from "../../src/world/coordinates.ts";
import { forSeeds, PLACES } from "../support/properties.ts";
import { emptyScene, scatter, statesOf } from "../support/scenes.ts";

/** Lists every plane that the ray crosses, in order, and looks behind each. */
function naiveCast(voxels, origin, direction, reach) {
  const length = Math.hypot(...direction);
  const at = [...cellOf(origin)];
  const crossings = [0, 1, 2].filter((axis) => direction[axis] !== 0).flatMap((axis) =>
    Array.from({ length: Math.ceil(reach) + 1 }, (_, index) => {
      const plane = direction[axis] > 0 ? at[axis] + 1 + index : at[axis] - index;
      return {
        axis,
        distance: Math.abs(plane - origin[axis]) * length / Math.abs(direction[axis]),
      };
    })
  ).filter(({ distance }) => distance <= reach).sort((a, b) => a.distance - b.distance);

  if (isBlock(voxels.blockAt(at))) return { at, normal: [0, 0, 0], distance: 0 };
  for (const { axis, distance } of crossings) {
    at[axis] += Math.sign(direction[axis]);
    if (isBlock(voxels.blockAt(at))) {
      return { at, normal: FACE_NORMALS[axis * 2 + Number(direction[axis] < 0)], distance };
    }
  }
  return null;
}

Deno.test("rays meet what a naive cast meets, near and far, long and short", () => {
  let hits = 0;
  forSeeds(24, (random) => {
    const place = random.pick(PLACES);
    const scene = emptyScene(place, 130);
    scatter(
      scene,
      random,
      place,
      random.pick([6, 40]),
      random.pick([60, 1500]),
      statesOf("stone", "water", "glass"),
    );
    for (let i = 0; i < 250; i++) {
      const origin = perAxis((axis) =>
        place[axis] + (random() < 0.15 ? random.integer(-20, 20) : random.between(-20, 20))
      );
      const direction = random.direction().map((value, axis) =>
        axis && random() < 0.15 ? random.pick([0, -0]) : value * 3
      );
      const reach = random.pick([6, 20, 100]);
      const [hit, expected] = [
        scene.rays.cast(origin, direction, reach),
        naiveCast(scene.voxels, origin, direction, reach),
      ];
      assert.deepEqual([hit?.at, hit?.normal], [expected?.at, expected?.normal]);
      if (hit) assert.ok(Math.abs(hit.distance - expected.distance) < 1e-8);
      hits += Number(hit !== null);
    }
  });
  assert.ok(hits > 100);
});

Deno.test("no ray slips out of a sealed box, even through its edges and corners", () => {
  forSeeds(8, (random) => {
    const place = random.pick(PLACES);
    const { fill, rays } = emptyScene(place);
    fill([-5, -5, -5], [4, 4, 4], "stone");
    fill([-4, -4, -4], [3, 3, 3], "air");
    for (let i = 0; i < 1000; i++) {
      const from = perAxis(() => random.integer(-8, 7) / 2);
      const direction = subtract(perAxis(() => random.integer(-4, 4)), from);
      if (direction.some(Boolean)) {
        assert.equal(rays.cast(add(place, from), direction, 16)?.state, STONE);
      }
    }
  });
});

Deno.test("rays from inside a block, of no length, and into the unknown", () => {
  const { fill, rays } = emptyScene([0, 0, 0], 0);
  fill([3, 3, 3], [3, 3, 3], "stone");
  assert.deepEqual(rays.cast([3.5, 3, 3.5], [0, 1, 0], 6), {
    at: [3, 3, 3],
    normal: [0, 0, 0],
    distance: 0,
    state: STONE,
  });
  assert.deepEqual(rays.cast([3.5, 4, 3.5], [-0, -1, 0], 0), {
    at: [3, 3, 3],
    normal: [0, 1, 0],
    distance: 0,
    state: STONE,
  });
  assert.equal(rays.cast([3.5, 9, 3.5], [1e-320, -1, 0], 4.999), null);
  assert.equal(rays.cast([3.5, 9, 3.5], [0, -1, 0], 5).distance, 5);
  assert.equal(rays.cast([1, 1, 1], [0, 1, 0], 99).state, UNKNOWN);
});

Deno.test("a resumed ray ends where an unbroken one does", () => {
  const { fill, rays, voxels } = emptyScene([0, 0, 0], 0);
  const ray = { origin: [1.5, 1.5, 1.5], direction: [1, 0.1, 0], reach: 60 };
  const stop = rays.cast(ray.origin, ray.direction, ray.reach);
  voxels.putUniformChunk([1, 0, 0], AIR);
  for (const x of [40, 32]) {
    fill([x, 0, 0], [x, 9, 9], "stone");
    const [resumed, whole] = [
      rays.resume(ray, stop),
      rays.cast(ray.origin, ray.direction, ray.reach),
    ];
    assert.deepEqual([resumed.at, resumed.normal], [whole.at, whole.normal]);
    assert.ok(Math.abs(resumed.distance - whole.distance) < 1e-9);
  }
});
