// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { AIR, STONE } from "../../src/kernel/constants.ts";
import { add, distance, perAxis, subtract } from "../../src/world/coordinates.ts";
import { forSeeds, PLACES } from "../support/properties.ts";
import {
  emptyScene,
  groundScene,
  Puppet,
  scatter,
  SHAPED_NAMES,
  statesOf,
} from "../support/scenes.ts";
import { bodyMeetsBlock } from "../support/solids.ts";

const EAST = { move: [1, 0] };
const WEST = { move: [-1, 0] };
const is = (motion) => (player) => player.motion === motion;
const isNot = (motion) => (player) => player.motion !== motion;

function assertNear(value, expected, tolerance = 0.001) {
  assert.ok(Math.abs(value - expected) <= tolerance, `${value} is not near ${expected}`);
}

function onGround(mode) {
  return new Puppet(groundScene(), [0.5, 0, 0.5], mode);
}

/** At the edge of a pillar that high. */
function onPillar(height) {
  const scene = groundScene();
  scene.fill([-3, 0, -3], [0, height - 1, 3], "stone");
  return new Puppet(scene, [1.25, height, 0.5]);
}

/** Water from y = -6 to -1 for x below 5, and a bank whose top is `bank` above the surface. */
function inPool(bank) {
  const scene = groundScene();
  scene.fill([-20, -6, -20], [4, -1, 20], "water");
  if (bank) scene.fill([5, 0, -20], [9, bank - 1, 20], "stone");
  return new Puppet(scene, [0.5, -3, 0.5]);
}

Deno.test("walking is 5 and sprinting 7, the same on diagonals, and a stick scales it", () => {
  for (
    const [input, speed] of [[EAST, 5], [{ move: [1, -1] }, 5], [
      { move: [-1, 1], sprint: true },
      7,
    ], [{ move: [0, 0.5] }, 2.5]]
  ) {
    const { position, motion } = onGround().step(input, 60);
    assertNear(distance(position, [0.5, 0, 0.5]), speed);
    assert.deepEqual([position[1], motion], [0, "grounded"]);
  }
});

Deno.test("a jump rises 1.25 and can be steered at once", () => {
  const puppet = onGround();
  const heights = [puppet.step({ jump: true }).position[1]];
  assertNear(puppet.step(EAST).position[0], 0.5 + 5 / 60);
  assertNear(puppet.step(WEST).position[0], 0.5);
  puppet.stepUntil(({ position, motion }) => heights.push(position[1]) && motion === "grounded");
  assertNear(Math.max(...heights), 1.25);
});

Deno.test("gravity is 45, up to a speed of 80, and nothing is tunnelled through at that speed", () => {
  const scene = emptyScene([0, 0, 0], 20);
  for (let y = 1; y < 9; y++) {
    for (const x of [-1, 0]) for (const z of [-1, 0]) scene.voxels.putUniformChunk([x, y, z], AIR);
  }
  scene.fill([0, -1, 0], [0, -1, 0], "stone[shape=slab,turn=1]");
  const puppet = new Puppet(scene, [0.5, 250, 0.5]);
  assertNear(puppet.step({}, 61).position[1], 250 - 45 / 2);
  const height = puppet.step({}, 60).position[1];
  assertNear(height - puppet.step().position[1], 80 / 60);
  puppet.stepUntil(is("landing"));
  assert.equal(puppet.player.position[1], 0);
});

Deno.test("a drop of 2 is steered all the way; past 2.25 it is a fall that input cannot change", () => {
  const short = onPillar(2);
  short.stepUntil(
    ({ position, motion }) => assert.notEqual(motion, "falling") ?? position[1] === 0,
    EAST,
  );

  const long = onPillar(20);
  long.stepUntil(is("falling"), { ...EAST, sprint: true });
  assertNear(long.player.position[1], 20 - 2.25 - 0.125, 0.125);
  const [x] = long.player.position;
  const { position } = long.step({ move: [-1, 1], jump: true, dodge: true }, 12);
  assertNear(position[0] - x, 2.5 / 5);
  assert.equal(position[2], 0.5);
});

Deno.test("a wall ahead stops a fall's drift for good", () => {
  const puppet = onPillar(20);
  puppet.scene.fill([4, 12, -3], [4, 19, 3], "stone");
  puppet.stepUntil(is("landing"), EAST);
  assertNear(puppet.player.position[0], 3.7);
});

Deno.test("a drop of 4 ends softly, and one of 8 in a landing of 0.4 s with no movement", () => {
  const soft = onPillar(4);
  soft.stepUntil(({ position }) => position[1] === 0, EAST);
  assert.equal(soft.player.motion, "grounded");

  const hard = onPillar(8);
  hard.stepUntil(is("landing"), EAST);
  const { position } = hard.player;
  assert.equal(hard.stepUntil(isNot("landing"), { ...EAST, jump: true, dodge: true }), 24);
  assert.deepEqual([hard.player.position, hard.player.motion], [position, "grounded"]);
});

Deno.test("a roll is 4 blocks in 0.6 s, and nothing else starts during it", () => {
  const puppet = onGround("creative");
  puppet.step({ ...EAST, dodge: true });
  assert.equal(
    puppet.stepUntil(isNot("rolling"), { move: [0, 1], jump: true, dodge: true, fly: 10 }),
    35,
  );
  assertNear(distance(puppet.player.position, [4.5, 0, 0.5]), 0);
});

Deno.test("a backstep is 1.5 blocks in 0.4 s, away from where the player looks", () => {
  const puppet = onGround();
  puppet.step({ dodge: true, look: [0.6, -0.8, 0] });
  assert.equal(puppet.stepUntil(isNot("backstepping"), EAST), 23);
  assertNear(distance(puppet.player.position, [-1, 0, 0.5]), 0);
});

Deno.test("rolling off a cliff becomes a fall", () => {
  const puppet = onPillar(20);
  puppet.step({ ...EAST, dodge: true });
  puppet.stepUntil(isNot("rolling"));
  assert.equal(puppet.player.motion, "falling");
});

Deno.test("ramps and stairs are walked up and down with the feet on the ground", () => {
  for (const [shape, steepest] of [["ramp", 7 / 60 + 1e-5], ["stairs", 0.5]]) {
    const puppet = onGround();
    for (let step = 0; step < 4; step++) {
      puppet.scene.fill([2 + step, step, 0], [9, step, 0], "stone");
      puppet.scene.fill([2 + step, step, 0], [2 + step, step, 0], `stone[shape=${shape},turn=1]`);
    }
    for (const [input, goal] of [[EAST, 4], [WEST, 0]]) {
      let [, height] = puppet.player.position;
      puppet.stepUntil(({ position, motion }) => {
        assert.equal(motion, "grounded");
        assert.ok(Math.abs(position[1] - height) <= steepest);
        return (height = position[1]) === goal;
      }, { ...input, sprint: true });
    }
  }
});

Deno.test("water ends a fall, and swimmers float, dive and go 2.5 a second", () => {
  const puppet = inPool(0);
  puppet.player.position = [-10, 30, 0.5];
  puppet.stepUntil(({ motion }) => assert.notEqual(motion, "landing") ?? motion === "swimming");
  const floating = puppet.step({}, 200).position;
  assertNear(floating[1], -1.2);
  assertNear(puppet.step(EAST, 60).position[0] - floating[0], 2.5);
  assertNear(puppet.step({ down: true }, 60).position[1], -3.7);
  assert.equal(puppet.player.motion, "swimming");
});

Deno.test("a swimmer climbs a bank one block high, but not two", () => {
  for (const bank of [0, 1]) {
    const puppet = inPool(bank);
    puppet.stepUntil(is("grounded"), EAST);
    assert.equal(puppet.player.position[1], bank);
  }
  const { position, motion } = inPool(2).step({ ...EAST, jump: true }, 600);
  assert.ok(motion === "swimming" && position[0] < 5);
});

Deno.test("only creative players fly, at the speed that they set", () => {
  for (const speed of [3, 10]) {
    const puppet = onGround("creative");
    assertNear(puppet.step({ fly: speed, jump: true }, 60).position[1], speed);
    assertNear(puppet.step({ fly: speed, ...EAST }, 60).position[0], 0.5 + speed);
    assertNear(puppet.step({ fly: speed }, 60).position[1], speed);
    puppet.stepUntil(is("grounded"));
  }
  assert.equal(onGround().step({ fly: 10 }, 5).motion, "grounded");
});

Deno.test("a player is held where terrain has not loaded", () => {
  const puppet = new Puppet(emptyScene([0, 0, 0], 0), [500, 500, 500]);
  assert.deepEqual(puppet.step(EAST, 60).position, [500, 500, 500]);
});

Deno.test("a buried body rises to the surface, but not for ever", () => {
  const endOfLift = (depth) => {
    const scene = emptyScene([0, 0, 0], 0);
    const puppet = new Puppet(scene, [16.5, -depth, 16.5]);
    // Terrain arrives as the body rises.
    for (let y = -depth - 32 >> 5; y <= 1; y++) {
      scene.voxels.putUniformChunk([0, y, 0], y < 0 ? STONE : AIR);
      puppet.step({}, 2);
    }
    return puppet.player.position[1];
  };
  assert.equal(endOfLift(900), 0);
  assertNear(endOfLift(5000), 1024 - 5000, 32);
});

function randomInput(random) {
  const flag = (chance) => random() < chance;
  const [x, , z] = random.direction();
  return {
    move: flag(0.8) ? [x, z] : [0, 0],
    look: random.direction(),
    sprint: flag(0.5),
    jump: flag(0.3),
    down: flag(0.2),
    dodge: flag(0.1),
    fly: flag(0.1) ? 60 : undefined,
  };
}

function wander(random, place, visit) {
  const states = statesOf(
    "stone",
    "stone",
    "air",
    "air",
    "water",
    "water",
    ...SHAPED_NAMES.filter(() => random() < 0.3),
  );
  const scene = groundScene(place);
  scatter(scene, random, place, 8, 300, states);
  const puppet = new Puppet(scene, add(place, [0.5, 2, 0.5]), "creative");
  for (let turn = 0; turn < 150; turn++) {
    if (random() < 0.3) {
      scatter(
        scene,
        random,
        perAxis((axis) => Math.floor(puppet.player.position[axis])),
        1,
        2,
        states,
      );
    }
    const input = randomInput(random);
    for (let steps = random.integer(1, 12); steps > 0; steps--) visit(puppet.step(input), scene);
    if (distance(puppet.player.position, place) > 20) {
      puppet.player = { ...puppet.player, position: add(place, [0.5, 2, 0.5]) };
    }
  }
}

Deno.test("the body never ends a step inside a block, whatever the inputs and edits", () => {
  forSeeds(
    24,
    (random) =>
      wander(
        random,
        random.pick(PLACES),
        ({ position }, { voxels }) => assert.ok(!bodyMeetsBlock(voxels, position)),
      ),
  );
});

Deno.test("physics is the same to the bit at the far ends of the world", () => {
  const trails = PLACES.map((place) => {
    const trail = [];
    forSeeds(
      2,
      (random) =>
        wander(
          random,
          place,
          ({ position, motion }) => trail.push([...subtract(position, place), motion]),
        ),
    );
    return trail;
  });
  for (const trail of trails.slice(1)) assert.deepEqual(trail, trails[0]);
});
