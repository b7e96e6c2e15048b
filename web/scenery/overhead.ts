import { sleep } from "../../src/client/sleep.ts";
import { nearKey } from "../../src/client/view_range.ts";
import { CHUNK_SIZE } from "../../src/kernel/constants.ts";
import { OPEN_SKY, type Skyline } from "../../src/kernel/light.ts";
import type { ShadeAnswer, ShadeQuestion } from "../../src/protocol/shade.ts";
import { type Box, positionsIn, type Vec3 } from "../../src/world/coordinates.ts";

const RETRY_MS = 1000;

interface Stack {
  x: number;
  z: number;
  /** The chunk y above which it was last asked about; undefined if it needs asking. */
  askedAbove?: number;
  skyline?: Skyline;
}

/** Asks the server what shades each stack from above the loaded chunks: a far roof, or the ground. */
export class Overhead {
  readonly #stacks = new Map<number, Stack>();
  #above = 0;
  #isAsking = false;
  #mayLack = false;

  constructor(
    private readonly ask: (question: ShadeQuestion) => Promise<ShadeAnswer>,
    private readonly changed: (x: number, z: number) => void,
  ) {}

  get isComplete(): boolean {
    return !this.#isAsking && !this.#mayLack;
  }

  skylineAt(x: number, z: number): Skyline | undefined {
    return this.#stacks.get(nearKey(x, 0, z))?.skyline;
  }

  /** Chunks up to the y `above` are loaded. */
  follow({ min, max }: Box, above: number): void {
    const kept = new Map(this.#stacks);
    this.#stacks.clear();
    for (const [x, , z] of positionsIn({ min: [min[0], 0, min[2]], max: [max[0], 0, max[2]] })) {
      const stack = kept.get(nearKey(x, 0, z));
      this.#stacks.set(nearKey(x, 0, z), stack?.x === x && stack.z === z ? stack : { x, z });
    }
    this.#above = above;
    this.#mayLack = true;
  }

  /** Without a chunk, all that is known is doubted. */
  invalidate(chunk?: Vec3): void {
    const stacks = chunk
      ? [this.#stacks.get(nearKey(chunk[0], 0, chunk[2]))]
      : this.#stacks.values();
    for (const stack of stacks) {
      if (stack && (!chunk || chunk[1] > (stack.askedAbove ?? Infinity))) {
        stack.askedAbove = undefined;
      }
    }
    this.#mayLack = true;
  }

  async update(): Promise<void> {
    if (this.#isAsking || !this.#mayLack) return;
    const above = this.#above;
    const stacks = [...this.#stacks.values()].filter(({ askedAbove }) => askedAbove !== above);
    this.#mayLack = false;
    if (stacks.length === 0) return;

    this.#isAsking = true;
    for (const stack of stacks) stack.askedAbove = above;
    try {
      const { shade } = await this.ask({ above, stacks: stacks.map(({ x, z }) => [x, z]) });
      stacks.forEach((stack, index) => {
        if (!stack.skyline && !shade[index]) return;
        stack.skyline = shade[index] ? skylineOf(shade[index], above) : undefined;
        this.changed(stack.x, stack.z);
      });
    } catch {
      this.invalidate();
      await sleep(RETRY_MS);
    }
    this.#isAsking = false;
  }
}

function skylineOf(rows: number[], above: number): Skyline {
  return Int32Array.from(
    { length: CHUNK_SIZE ** 2 },
    (_, column) =>
      rows[Math.floor(column / CHUNK_SIZE)] >>> column % CHUNK_SIZE & 1
        ? (above + 1) * CHUNK_SIZE
        : OPEN_SKY,
  );
}
