// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { WORLD_LIMIT } from "../../src/kernel/constants.ts";
import { add } from "../../src/world/coordinates.ts";
import { assertNear } from "../support/near.ts";
import { emptyScene, groundScene, Puppet } from "../support/scenes.ts";

const EAST = { move: [1, 0] };

/** At the edge of a pillar that high. */
function onPillar(height) {
  const scene = groundScene();
  scene.fill([-3, 0, -3], [0, height - 1, 3], "stone");
  return new Puppet(scene, [1.25, height, 0.5]);
}

/** Each motion in turn, from the first input to the step that brings the feet to that height. */
function motionsDownTo(puppet, height, first, then) {
  const motions = new Set([puppet.step(first).motion]);
  puppet.stepUntil(({ motion, position }) => motions.add(motion) && position[1] <= height, then);
  return [...motions];
}

Deno.test("the body is 0.6 wide and 1.8 tall", () => {
  const { bodies, fill } = groundScene();
  fill([-3, 0, -3], [3, 3, 3], "stone");
  fill([-1, 0, -1], [0, 2, 0], "air");
  assertNear(bodies.sweep([0, 0, 0], 5, 5, 5).position, [0.7, 1.2, 0.7], 1e-5);
  assertNear(bodies.sweep([0, 0, 0], -5, 0, -5).position, [-0.7, 0, -0.7], 1e-5);
});

Deno.test("the world has a wall on all six sides", () => {
  for (const way of [1, -1]) {
    const corner = Array(3).fill(way * WORLD_LIMIT);
    const start = add(corner, Array(3).fill(-way * 4));
    const { position } = emptyScene(corner).bodies.sweep(start, ...Array(3).fill(way * 9));
    assertNear(position, add(corner, way > 0 ? [0.7, -0.8, 0.7] : [0.3, 0, 0.3]), 1e-5);
  }
});

Deno.test("air time counts from the top: a drop of 5 is soft, but not after a jump", () => {
  // Half a second of falling is 5.625 blocks.
  const landsHard = (height, jump) =>
    motionsDownTo(onPillar(height), 0, { ...EAST, jump }, EAST).includes("landing");
  assert.deepEqual(
    [landsHard(5, false), landsHard(6, false), landsHard(4, true), landsHard(5, true)],
    [false, true, false, true],
  );
});

Deno.test("a fall is measured from the ground that was left, not from the top of a jump", () => {
  const motions = motionsDownTo(onPillar(2), 0, { ...EAST, jump: true }, EAST);
  assert.deepEqual(motions, ["jumping", "grounded"]);
});

Deno.test("sprinting down steps a block high never takes control away", () => {
  const puppet = onPillar(12);
  for (let x = 1; x < 24; x++) puppet.scene.fill([x, -1, -3], [x, 11 - (x + 1 >> 1), 3], "stone");
  const input = { ...EAST, sprint: true };
  assert.deepEqual(motionsDownTo(puppet, 0, input, input).sort(), ["grounded", "jumping"]);
});

Deno.test("a fall keeps a slower drift as it is, and a straight drop stays straight", () => {
  for (const push of [0.2, 0]) {
    const puppet = new Puppet(groundScene(), [0.5, 30, 0.5]);
    puppet.stepUntil(({ motion }) => motion === "falling", { move: [0, push] });
    const [x, , z] = puppet.player.position;
    const { position } = puppet.step({ ...EAST, sprint: true }, 30);
    assertNear([position[0], position[2]], [x, z + push * 5 / 2]);
  }
});

Deno.test("water one block deep ends a fall with no landing", () => {
  const puppet = onPillar(30);
  puppet.scene.fill([1, 0, -3], [9, 0, 3], "water");
  assert.deepEqual(motionsDownTo(puppet, 0, EAST, EAST), ["jumping", "falling", "grounded"]);
});

Deno.test("no jump, roll or flight starts during a backstep", () => {
  const puppet = new Puppet(groundScene(), [0.5, 0, 0.5], "creative");
  puppet.step({ dodge: true });
  const everything = { ...EAST, jump: true, dodge: true, fly: 10 };
  assert.equal(puppet.stepUntil(({ motion }) => motion !== "backstepping", everything), 23);
  assertNear(puppet.player.position, [0.5, 0, 2]);
});
