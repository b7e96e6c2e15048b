import type { ChunkNode, Made, MeshStore } from "./chunk_node.ts";

/** Edits that never end must not keep the picture waiting. */
const LONGEST_HOLD_MS = 1500;

/**
 * A large edit arrives a chunk at a time, and takes more than a frame to mesh. Its meshes wait here
 * until all are made, so that no frame shows half of it, or a hole between the halves.
 */
export class HeldMeshes<Mesh> {
  readonly #held = new Map<ChunkNode<Mesh>, Made<Mesh>>();
  #until?: number;

  constructor(private readonly store: MeshStore<Mesh>) {}

  get isHolding(): boolean {
    return this.#until !== undefined;
  }

  begin(): void {
    this.#until ??= performance.now() + LONGEST_HOLD_MS;
  }

  add(node: ChunkNode<Mesh>, made: Made<Mesh>): void {
    this.#held.set(node, made);
  }

  forget(node: ChunkNode<Mesh>): void {
    const mesh = this.#held.get(node)?.mesh;
    if (mesh) this.store.discard(mesh);
    this.#held.delete(node);
  }

  /** Hands over all that is held, once the edit `isWhole` or has taken too long. */
  release(isWhole: boolean): [ChunkNode<Mesh>, Made<Mesh>][] {
    if (!this.#until || !isWhole && performance.now() < this.#until) return [];
    const released = [...this.#held];
    this.#held.clear();
    this.#until = undefined;
    return released;
  }
}
