import type { FarDetail } from "../scenery/far/far_tiles.ts";

export interface Quality {
  /** The radius of full detail. */
  view: number;
  /** The most device pixels drawn for a CSS pixel. */
  density: number;
  far: FarDetail;
}

const ROUGH: FarDetail = { range: 4096, finestStep: 8, splitWithin: 0.4 };
const FAIR: FarDetail = { range: 4096, finestStep: 4, splitWithin: 1 };
const FINE: FarDetail = { range: 4096, finestStep: 2, splitWithin: 1.8 };

const LEVELS: Quality[] = [
  { view: 48, density: 0.7, far: ROUGH },
  { view: 64, density: 1, far: ROUGH },
  { view: 96, density: 1, far: FAIR },
  { view: 128, density: 1, far: FAIR },
  { view: 160, density: 1.5, far: FINE },
  { view: 192, density: 2, far: FINE },
  { view: 256, density: 2, far: FINE },
];
const FIRST_LEVEL = { software: 1, hardware: 4 };
const WINDOW_MS = 3000;
/** Slower than 30 a second with room to spare, so that a screen or a battery saver at 30 is not. */
const SLOW_FRAME_MS = 40;
const QUICK_FRAME_MS = 18;

/** Finds the best quality that the device can draw smoothly. */
export class QualityGovernor {
  #level: number;
  /** A level that proved too slow is not tried again, so quality cannot see-saw. */
  #highest = LEVELS.length - 1;
  #frames: number[] = [];

  constructor(isSoftware: boolean) {
    this.#level = isSoftware ? FIRST_LEVEL.software : FIRST_LEVEL.hardware;
  }

  get quality(): Quality {
    return LEVELS[this.#level];
  }

  /** `isSettled` once nothing is loading: only then does a quick frame say what a full view costs. */
  addFrame(milliseconds: number, isSettled: boolean): void {
    this.#frames.push(milliseconds);
    if (this.#frames.length < 8 || this.#frames.reduce((sum, frame) => sum + frame) < WINDOW_MS) {
      return;
    }
    const median = this.#frames.sort((a, b) => a - b)[this.#frames.length >> 1];
    this.#frames = [];
    if (median > SLOW_FRAME_MS) this.#level = this.#highest = Math.max(0, this.#level - 1);
    else if (median < QUICK_FRAME_MS && isSettled) {
      this.#level = Math.min(this.#highest, this.#level + 1);
    }
  }
}

/** For a view distance that the player or the link has set. */
export function fixedQuality(view: number): Quality {
  const { far } = LEVELS.findLast((level) => level.view <= view) ?? LEVELS[0];
  return { view, far, density: LEVELS.at(-1)!.density };
}
