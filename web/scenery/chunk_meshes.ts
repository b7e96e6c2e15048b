import { levelsInView, nearKey, viewDistance } from "../../src/client/view_range.ts";
import { CHUNK_SIZE, FULL_LIGHT } from "../../src/kernel/constants.ts";
import { type ChunkMesh, meshChunk, openingsOf } from "../../src/kernel/mesher.ts";
import type { Voxels } from "../../src/kernel/voxels.ts";
import {
  type Box,
  centreOf,
  perAxis,
  positionsIn,
  scale,
  type Vec3,
} from "../../src/world/coordinates.ts";
import { NearCover } from "./far/near_cover.ts";
import type { Skylines } from "./skylines.ts";

export interface MeshStore<Mesh> {
  store(at: Vec3, mesh: ChunkMesh, scale?: number): Mesh;
  discard(mesh: Mesh): void;
}

export interface ChunkNode<Mesh> {
  readonly at: Vec3;
  mesh?: Mesh;
  /** Absent until the chunk is first meshed. */
  openings?: Uint8Array;
  /** Only during cave culling: the sides by which a line of sight may leave. */
  exits?: number;
}

/**
 * Keeps a mesh for each chunk in view. Meshing one takes less time than sending its neighbourhood
 * to a worker would, so it is done here, within a budget each frame.
 */
export class ChunkMeshes<Mesh> {
  readonly nodes = new Map<number, ChunkNode<Mesh>>();
  /** Goes up whenever a node or its mesh changes. */
  version = 0;
  readonly cover = new NearCover((key) => this.nodes.get(key)?.openings !== undefined);
  /** Roughly nearest first. */
  #waiting = new Set<ChunkNode<Mesh>>();
  readonly #outdated = new Set<ChunkNode<Mesh>>();
  readonly #urgent = new Set<ChunkNode<Mesh>>();
  #area?: Box;

  constructor(
    private readonly voxels: Voxels,
    private readonly skylines: Skylines,
    private store: MeshStore<Mesh>,
  ) {}

  get isUpToDate(): boolean {
    return this.#outdated.size === 0 && this.#urgent.size === 0;
  }

  /** Wants the chunks of an area that lie within `view + slack` of a point. */
  follow(area: Box, centre: Vec3, view: number, slack: number): void {
    this.#area = area;
    const gapTo = (chunk: Vec3) => viewDistance(centre, chunk, view) - view - slack;
    for (const node of this.nodes.values()) {
      if (gapTo(node.at) <= slack) continue;
      if (node.mesh) this.store.discard(node.mesh);
      this.nodes.delete(nearKey(...node.at));
      for (const set of [this.#waiting, this.#outdated, this.#urgent]) set.delete(node);
    }
    for (const at of positionsIn(levelsInView(area, centre, view, slack))) {
      const key = nearKey(at[0], at[1], at[2]);
      if (this.nodes.has(key) || gapTo(at) > 0) continue;
      // Every field from the start, so that all nodes have one shape.
      const node = { at, mesh: undefined, openings: undefined, exits: undefined };
      this.nodes.set(key, node);
      this.#waiting.add(node);
    }
    const gaps = new Map([...this.#waiting].map((node) => [node, gapTo(node.at)]));
    this.#waiting = new Set([...this.#waiting].sort((a, b) => gaps.get(a)! - gaps.get(b)!));
    this.cover.follow(area, centre[1]);
    this.version++;
  }

  /** Blocks in the box have changed. If `isUrgent`, all faces that this changes are in the next frame. */
  invalidate(box: Box, isUrgent: boolean): void {
    for (const node of this.#meshedNear(box, 0)) {
      (isUrgent ? this.#urgent : this.#outdated).add(node);
    }
    this.relight(box);
  }

  /** Light from the box may have changed, as far as it reaches. */
  relight(box: Box): void {
    for (const node of this.#meshedNear(box, FULL_LIGHT - 1)) {
      if (node.mesh) this.#outdated.add(node);
    }
  }

  /** Those whose cells or border lie within that many steps of the box, as light travels. */
  #meshedNear({ min, max }: Box, steps: number): ChunkNode<Mesh>[] {
    const area = this.#area;
    if (!area) return [];
    const chunks = {
      min: perAxis((axis) =>
        Math.max(area.min[axis], Math.floor((min[axis] - steps - 1) / CHUNK_SIZE))
      ),
      max: perAxis((axis) =>
        Math.min(area.max[axis], Math.floor((max[axis] + steps + 1) / CHUNK_SIZE))
      ),
    };
    const gapOn = (at: Vec3, axis: number) =>
      Math.max(0, at[axis] * CHUNK_SIZE - 1 - max[axis], min[axis] - (at[axis] + 1) * CHUNK_SIZE);
    return positionsIn(chunks)
      .filter((at) => gapOn(at, 0) + gapOn(at, 1) + gapOn(at, 2) <= steps)
      .flatMap((at) => this.nodes.get(nearKey(...at)) ?? [])
      .filter(({ openings }) => openings);
  }

  /** After the GPU has lost everything. */
  restart(store: MeshStore<Mesh>): void {
    this.store = store;
    for (const set of [this.nodes, this.#waiting, this.#outdated, this.#urgent]) set.clear();
  }

  work(budgetMs: number): void {
    const deadline = performance.now() + budgetMs;
    for (const node of this.#urgent) this.#mesh(node);
    for (const queue of [this.#outdated, this.#waiting]) {
      for (const node of queue) if (this.#mesh(node) && performance.now() > deadline) return;
    }
  }

  /** How far from a point the nearest chunk with no mesh yet is. */
  distanceToGap(from: Vec3, view: number): number {
    let nearest = Infinity;
    for (const { at } of this.#waiting) nearest = Math.min(nearest, viewDistance(from, at, view));
    return nearest;
  }

  /** A chunk's faces and light depend on all 26 neighbours, so it waits for them. */
  #mesh(node: ChunkNode<Mesh>): boolean {
    this.#urgent.delete(node);
    // One that loses a neighbour is invalidated again when the neighbour returns.
    this.#outdated.delete(node);
    if (!this.voxels.isLoadedAround(scale(centreOf(node.at), CHUNK_SIZE), CHUNK_SIZE)) return false;
    if (node.mesh) this.store.discard(node.mesh);
    const mesh = meshChunk(this.voxels, node.at, this.skylines.around(node.at));
    node.mesh = mesh ? this.store.store(node.at, mesh) : undefined;
    node.openings = openingsOf(this.voxels, node.at);
    if (this.#waiting.delete(node)) this.cover.invalidate(node.at);
    this.version++;
    return true;
  }
}
