import { clamp } from "./clamp.ts";
import {
  AFLOAT,
  AVOID_PLANT,
  AVOID_WATER,
  BLOCKED_NODE,
  FOOTING_LEVEL,
  GRID_SIZE,
  IN_AVOIDED,
  IN_MID_AIR,
  IN_WALL,
  LEVELS,
  NO_HEADROOM,
  NOT_LOADED,
  UNDER_WATER,
  type Vec3,
} from "./constants.ts";
import type { Kernel } from "./instance.ts";

const CLASS_BITS = { water: AVOID_WATER, plant: AVOID_PLANT };
/** What a mask can add to the solid blocks, which always obstruct. */
export type ObstacleClass = keyof typeof CLASS_BITS;
export const OBSTACLE_CLASSES = Object.keys(CLASS_BITS) as ObstacleClass[];
export type Mask = readonly ObstacleClass[];

const FLAWS = {
  [IN_MID_AIR]: "in_mid_air",
  [IN_WALL]: "in_wall",
  [NO_HEADROOM]: "cramped",
  [UNDER_WATER]: "under_water",
  [IN_AVOIDED]: "avoided",
  [NOT_LOADED]: "unloaded",
} as const;
/** Why a cell is not walkable. */
export type Flaw = typeof FLAWS[keyof typeof FLAWS];

export interface Footing {
  /** The y of the feet in the middle of the cell. For a swimmer it is the cell's own y. */
  height: number;
  isAfloat: boolean;
}

export interface WalkGrid {
  /** x and z of the first node. */
  origin: readonly [x: number, z: number];
  /** Rows by z of nodes by x: the feet's y, or null where blocked. */
  heights: (number | null)[][];
}

/** Asks a kernel's voxels, as they are now, where a body can stand and go. */
export class Walkability {
  readonly #kernel: Kernel;
  readonly #mask: number;

  constructor(kernel: Kernel, avoid: Mask = []) {
    this.#kernel = kernel;
    this.#mask = avoid.reduce((mask, name) => mask | CLASS_BITS[name], 0);
  }

  /** The kernel's functions, set to this mask: others may share the kernel. */
  get masked(): Kernel["exports"] {
    this.#kernel.exports.setAvoided(this.#mask);
    return this.#kernel.exports;
  }

  /** For the cell that the feet would be in. */
  footingAt(cell: Vec3): Footing | Flaw {
    const footing = this.masked.footingAt(...cell);
    if (footing < 0) return FLAWS[footing as keyof typeof FLAWS];
    return { height: heightOf(cell[1], footing & FOOTING_LEVEL), isAfloat: (footing & AFLOAT) > 0 };
  }

  /** Whether one move of a path leads from the one cell to the other. */
  canMove(from: Vec3, to: Vec3): boolean {
    return Boolean(this.masked.canMove(...from, ...to));
  }

  /** Terrain that is not loaded is blocked. */
  gridAround(centre: Vec3): WalkGrid {
    const [x, y, z] = centre.map(Math.floor);
    const origin = [x - GRID_SIZE / 2, z - GRID_SIZE / 2] as const;
    this.masked.fillGrid(origin[0], y, origin[1], (centre[1] - y) * LEVELS);
    const levels = this.#kernel.views.i32.subarray(this.#kernel.exports.GRID_LEVELS.value / 4);
    const heights = Array.from(
      { length: GRID_SIZE },
      (_, row) =>
        [...levels.subarray(row * GRID_SIZE, (row + 1) * GRID_SIZE)]
          .map((level) => level === BLOCKED_NODE ? null : heightOf(y, level)),
    );
    return { origin, heights };
  }
}

/** The node under a position. One outside the grid gets the nearest node on the edge. */
export function nodeAt({ origin }: WalkGrid, [x, , z]: Vec3): [column: number, row: number] {
  const clamped = (offset: number) => clamp(Math.floor(offset), 0, GRID_SIZE - 1);
  return [clamped(x - origin[0]), clamped(z - origin[1])];
}

function heightOf(y: number, level: number): number {
  return (y * LEVELS + level) / LEVELS;
}
