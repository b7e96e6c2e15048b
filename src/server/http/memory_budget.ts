import type { ServerResponse } from "node:http";
import { busy } from "../errors.ts";

const BUDGET_BYTES = 256 * 2 ** 20;
/** A request that stays under this is never refused, so large ones cannot keep players out. */
const SMALL_BYTES = 256 * 2 ** 10;

/** Counts more bytes against a request. Throws a 429 if the server has no room for them. */
export type Claim = (bytes: number) => void;

/** Bounds the memory in bodies and answers that are under way, however slow their clients are. */
export class MemoryBudget {
  #used = 0;

  /** What is claimed is given back when the response ends, in whatever way. */
  claimFor(response: ServerResponse): Claim {
    let claimed = 0;
    response.once("close", () => this.#used -= claimed);
    return (bytes) => {
      const isOver = claimed + bytes > SMALL_BYTES && this.#used + bytes > BUDGET_BYTES;
      if (isOver || response.destroyed) throw busy();
      claimed += bytes;
      this.#used += bytes;
    };
  }
}
