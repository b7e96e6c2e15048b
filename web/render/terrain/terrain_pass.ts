import {
  CHUNK_SIZE,
  MESH_GROUPS,
  MODEL_GROUP,
  type Vec3,
  WATER_GROUP,
} from "../../../src/kernel/constants.ts";
import type { ChunkMesh } from "../../../src/kernel/mesher.ts";
import {
  type Gl,
  INDEX_BYTES_PER_QUAD,
  INDICES_PER_QUAD,
  Program,
  type Uniforms,
} from "../gl_helpers.ts";
import type { View } from "../view.ts";
import { Arena } from "./arena.ts";
import { CUBE_SHADERS, MODEL_SHADERS, WATER_SHADERS } from "./shaders.ts";

/** A chunk's quads on the GPU. */
export interface StoredMesh {
  chunk: Vec3;
  shelf: Shelf;
  /** Where each group starts in the arena, and last, where they end. */
  starts: number[];
}

export type Layer = "cubes" | "models" | "water";

/** Runs of quads to draw, as `multiDrawElements` takes them. */
class Runs {
  counts = new Int32Array(256);
  offsets = new Int32Array(256);
  length = 0;

  add(first: number, end: number): void {
    if (end === first) return;
    const [offset, count] = [first * INDEX_BYTES_PER_QUAD, (end - first) * INDICES_PER_QUAD];
    const last = this.length - 1;
    if (last >= 0 && this.offsets[last] + this.counts[last] * 4 === offset) {
      return void (this.counts[last] += count);
    }
    if (this.length === this.counts.length) {
      [this.counts, this.offsets] = [doubled(this.counts), doubled(this.offsets)];
    }
    this.counts[this.length] = count;
    this.offsets[this.length++] = offset;
  }
}

function doubled(values: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(values.length * 2);
  larger.set(values);
  return larger;
}

/** An arena, and what is to be drawn from it this frame. */
interface Shelf extends Record<Layer, Runs> {
  arena: Arena;
}

/** Keeps and draws the meshes of near terrain. */
export class TerrainPass {
  /** Of the last frame. */
  quadsDrawn = 0;
  readonly #shelves: Shelf[] = [];
  readonly #programs: Record<Layer, Program>;
  readonly #multiDraw: WEBGL_multi_draw | null;

  constructor(private readonly gl: Gl) {
    this.#multiDraw = gl.getExtension("WEBGL_multi_draw");
    this.#programs = {
      cubes: new Program(gl, ...CUBE_SHADERS),
      models: new Program(gl, ...MODEL_SHADERS),
      water: new Program(gl, ...WATER_SHADERS),
    };
  }

  store(chunk: Vec3, { quads, groupEnds }: ChunkMesh): StoredMesh {
    for (let index = 0;; index++) {
      const shelf = this.#shelves[index] ??= {
        arena: new Arena(this.gl),
        cubes: new Runs(),
        models: new Runs(),
        water: new Runs(),
      };
      const first = shelf.arena.add(chunk, quads);
      if (first !== undefined) {
        return {
          chunk,
          shelf,
          starts: [first, ...Array.from(groupEnds, (end) => first + end)],
        };
      }
    }
  }

  discard({ shelf, starts }: StoredMesh): void {
    shelf.arena.remove(starts[0], starts[MESH_GROUPS] - starts[0]);
  }

  /** Picks what to draw from meshes given nearest first. Without `culls`, that is everything. */
  select(meshes: readonly StoredMesh[], view: View, culls: boolean): void {
    for (const shelf of this.#shelves) {
      shelf.cubes.length = shelf.models.length = shelf.water.length = 0;
    }
    const isOnScreen = view.frustum();
    const half = CHUNK_SIZE / 2;
    const offset = [0, 0, 0];
    const shown: StoredMesh[] = [];
    for (const mesh of meshes) {
      const { chunk, shelf, starts } = mesh;
      for (let axis = 0; axis < 3; axis++) {
        offset[axis] = chunk[axis] * CHUNK_SIZE + half - view.position[axis];
      }
      if (culls && !isOnScreen(offset[0], offset[1], offset[2], half + 0.1, half + 0.1)) continue;
      for (let face = 0; face < MODEL_GROUP; face++) {
        const pointsAway = (face & 1 ? offset[face >> 1] : -offset[face >> 1]) >= half;
        if (!culls || !pointsAway) shelf.cubes.add(starts[face], starts[face + 1]);
      }
      shelf.models.add(starts[MODEL_GROUP], starts[MODEL_GROUP + 1]);
      shown.push(mesh);
    }
    for (const { shelf, starts } of shown.reverse()) {
      shelf.water.add(starts[WATER_GROUP], starts[WATER_GROUP + 1]);
    }
    this.quadsDrawn = 0;
  }

  /** Returns the number of draw calls. */
  draw(layer: Layer, frame: Uniforms): number {
    const { gl } = this;
    const shelves = this.#shelves.filter((shelf) => shelf[layer].length > 0);
    if (shelves.length > 0) this.#programs[layer].use(frame);
    let calls = 0;
    for (const { arena, [layer]: { counts, offsets, length } } of shelves) {
      this.#programs[layer].set(arena.uniforms);
      this.#multiDraw?.multiDrawElementsWEBGL(
        gl.TRIANGLES,
        counts,
        0,
        gl.UNSIGNED_INT,
        offsets,
        0,
        length,
      );
      for (let run = 0; run < length; run++) {
        if (!this.#multiDraw) {
          gl.drawElements(gl.TRIANGLES, counts[run], gl.UNSIGNED_INT, offsets[run]);
        }
        this.quadsDrawn += counts[run] / INDICES_PER_QUAD;
      }
      calls += this.#multiDraw ? 1 : length;
    }
    return calls;
  }
}
