import type { Vec3 } from "./constants.ts";
import type { Kernel } from "./instance.ts";

export interface Sweep {
  position: Vec3;
  /** HIT_WALL, HIT_FLOOR and HIT_CEILING. */
  hits: number;
}

/** Collides the player's box with a kernel's voxels. Positions are those of the feet. */
export class BodyCollider {
  readonly #kernel: Kernel;
  readonly #positionIndex: number;

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
    this.#positionIndex = kernel.exports.BODY_POSITION.value >> 3;
  }

  /** With a `step`, the body climbs that much unaided, and follows the ground that far down. */
  sweep(from: Vec3, dx: number, dy: number, dz: number, step = 0): Sweep {
    const hits = this.#kernel.exports.sweepBody(from[0], from[1], from[2], dx, dy, dz, step);
    const { f64 } = this.#kernel.views;
    const at = this.#positionIndex;
    return { position: [f64[at], f64[at + 1], f64[at + 2]], hits };
  }

  fits(feet: Vec3): boolean {
    return Boolean(this.#kernel.exports.bodyFits(feet[0], feet[1], feet[2]));
  }

  /** Whether the body would reach into that block, by its real shape, in that cell. */
  overlaps(feet: Vec3, cell: Vec3, state: number): boolean {
    return Boolean(this.#kernel.exports.bodyOverlaps(...feet, ...cell, state));
  }
}
