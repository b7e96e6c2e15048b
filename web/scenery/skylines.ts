import { nearKey } from "../../src/client/view_range.ts";
import { CHUNK_SIZE } from "../../src/kernel/constants.ts";
import { openSkyline, raiseSkyline, type Skyline } from "../../src/kernel/light.ts";
import type { Voxels } from "../../src/kernel/voxels.ts";
import { type Box, boxAround, positionsIn, type Vec3 } from "../../src/world/coordinates.ts";

const NEIGHBOURS = positionsIn({ min: [-1, 0, -1], max: [1, 0, 1] });

interface Stack {
  x: number;
  z: number;
  skyline: Skyline;
}

/** Keeps the skyline of each stack of chunks that is being lit. */
export class Skylines {
  readonly #stacks = new Map<number, Stack>();
  readonly #stale = new Set<Stack>();
  #area: Box = boxAround([0, 0, 0], 0);

  /** `shadeAbove` gives the skyline of what lies above the loaded chunks, if anything does. */
  constructor(
    private readonly voxels: Voxels,
    private readonly shadeAbove: (x: number, z: number) => Skyline | undefined,
  ) {}

  /** `area` holds every loaded chunk. */
  setArea(area: Box): void {
    this.#area = area;
    for (const [key, { x, z }] of this.#stacks) {
      if (x < area.min[0] || x > area.max[0] || z < area.min[2] || z > area.max[2]) {
        this.#stacks.delete(key);
      }
    }
  }

  around([x, , z]: Vec3): Skyline[] {
    return NEIGHBOURS.map(([dx, , dz]) => {
      const key = nearKey(x + dx, 0, z + dz);
      if (!this.#stacks.has(key)) {
        this.#stacks.set(key, { x: x + dx, z: z + dz, skyline: this.#survey(x + dx, z + dz) });
      }
      return this.#stacks.get(key)!.skyline;
    });
  }

  invalidate(x: number, z: number): void {
    const stack = this.#stacks.get(nearKey(x, 0, z));
    if (stack) this.#stale.add(stack);
  }

  /** Brings the skylines up to date, and returns the boxes in which sunlight has come or gone. */
  refresh(): Box[] {
    const boxes = [...this.#stale].flatMap((stack) => {
      const before = stack.skyline;
      stack.skyline = this.#survey(stack.x, stack.z);
      return relitBy(stack, before) ?? [];
    });
    this.#stale.clear();
    return boxes;
  }

  #survey(x: number, z: number): Skyline {
    const skyline = this.shadeAbove(x, z)?.slice() ?? openSkyline();
    const stack = positionsIn({ min: [x, this.#area.min[1], z], max: [x, this.#area.max[1], z] });
    raiseSkyline(this.voxels, skyline, stack.reverse());
    return skyline;
  }
}

function relitBy({ x, z, skyline }: Stack, before: Skyline): Box | undefined {
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  const include = (axis: number, value: number) => {
    min[axis] = Math.min(min[axis], value);
    max[axis] = Math.max(max[axis], value);
  };
  for (let column = 0; column < skyline.length; column++) {
    if (skyline[column] === before[column]) continue;
    include(0, x * CHUNK_SIZE + column % CHUNK_SIZE);
    include(1, skyline[column]);
    include(1, before[column]);
    include(2, z * CHUNK_SIZE + Math.floor(column / CHUNK_SIZE));
  }
  return min[0] <= max[0] ? { min, max } : undefined;
}
