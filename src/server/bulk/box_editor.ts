import PQueue from "p-queue";
import { Voxels } from "../../kernel/voxels.ts";
import type { Changes } from "../../protocol/server_messages.ts";
import {
  boundsOf,
  type Box,
  chunkBoxOf,
  clipToChunk,
  keyOf,
  positionsIn,
  type Vec3,
  volumeOf,
} from "../../world/coordinates.ts";
import { isBlock } from "../../world/blocks.ts";
import type { HeldChunk } from "../chunks/chunk_table.ts";
import { cannotSave } from "../errors.ts";
import { timeSlicer } from "../pacing.ts";
import type { OpenWorld } from "../world/open_world.ts";
import { MOST_CELLS_LISTED } from "../world/journal.ts";
import { holdsWater } from "../world/waters.ts";
import { checkChunkCount, checkSize, chunksIn, MAX_CELLS_EDITED } from "./limits.ts";

/** After losing this many races with players, the rest is redone without pausing. */
const PATIENT_ROUNDS = 3;

export interface BoxEdit {
  box: Box;
  state: number;
}

type Pause = ReturnType<typeof timeSlicer>;
type Plan = Map<string, { at: Vec3; edits: BoxEdit[] }>;

/** Applies lists of box edits, all or nothing, between ticks and without locking players out. */
export class BoxEditor {
  readonly #scratch: Voxels;
  readonly #queue = new PQueue({ concurrency: 1 });

  constructor(kernelModule: WebAssembly.Module) {
    this.#scratch = new Voxels(kernelModule);
  }

  /** Resolves to the edit's id once it is on disk. */
  async apply(world: OpenWorld, edits: readonly BoxEdit[]): Promise<number> {
    const cellCount = edits.reduce((sum, { box }) => sum + volumeOf(box), 0);
    checkSize(cellCount, MAX_CELLS_EDITED, "cells");
    // The turn ends before the disk answers, so that many small edits can share one write.
    const { id, saved } = await this.#queue.add(async () => {
      const pause = timeSlicer();
      const plan = await planByChunk(edits, pause);
      const chunks = await world.chunks.hold([...plan.values()].map(({ at }) => at));
      try {
        return await this.#rewrite(world, chunks, plan, cellCount <= MOST_CELLS_LISTED, pause);
      } finally {
        world.chunks.release(chunks);
      }
    });
    await saved;
    return id;
  }

  async #rewrite(
    { journal, waters }: OpenWorld,
    chunks: HeldChunk[],
    plan: Plan,
    listCells: boolean,
    pause: Pause,
  ) {
    const results = new Map<HeldChunk, { base: Uint8Array; bytes: Uint8Array }>();
    // Players may change a chunk while we pause. It is then redone on top of their change.
    for (let round = 0, stale = chunks; stale.length > 0; round++) {
      for (const chunk of stale) {
        const base = chunk.latest;
        this.#scratch.decodeChunk(chunk.at, base);
        for (const { box, state } of plan.get(keyOf(chunk.at))!.edits) {
          this.#scratch.fill(clipToChunk(box, chunk.at), state);
          const paused = round < PATIENT_ROUNDS && pause();
          if (paused) await paused;
        }
        results.set(chunk, { base, bytes: this.#scratch.encodeChunk(chunk.at) });
        this.#scratch.dropChunk(chunk.at);
      }
      stale = chunks.filter((chunk) => results.get(chunk)!.base !== chunk.latest);
    }

    if (!journal.canSave) throw cannotSave();
    for (const [chunk, { base, bytes }] of results) {
      const { edits } = plan.get(keyOf(chunk.at))!;
      journal.rewriteChunk(chunk, bytes, listCells ? cellsOf(edits, chunk.at) : undefined);
      // Water above a dry cell has already begun to fall, so building in the dry moves none.
      const changed = clipToChunk(boundsOf(edits.map(({ box }) => box)), chunk.at);
      if (holdsWater(base) || edits.some(({ state }) => !isBlock(state))) waters.disturb(changed);
    }
    return { id: journal.nextRevision(), saved: journal.saved() };
  }
}

async function planByChunk(edits: readonly BoxEdit[], pause: Pause): Promise<Plan> {
  const plan: Plan = new Map();
  for (const edit of edits) {
    for (const at of chunksIn(chunkBoxOf(edit.box))) {
      plan.getOrInsertComputed(keyOf(at), () => ({ at, edits: [] })).edits.push(edit);
    }
    checkChunkCount(plan.size);
    const paused = pause();
    if (paused) await paused;
  }
  return plan;
}

function cellsOf(edits: readonly BoxEdit[], chunk: Vec3): Changes["cells"] {
  return edits.flatMap(({ box, state }) =>
    positionsIn(clipToChunk(box, chunk)).map((at): Changes["cells"][number] => [...at, state])
  );
}
