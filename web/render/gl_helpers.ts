import { createProgramInfo, createTexture, type ProgramInfo, setUniforms } from "twgl.js";
import { HEADER } from "./shader_library.ts";

export type Gl = WebGL2RenderingContext;
export type Uniforms = Record<string, unknown>;

/** The uniforms of a whole frame, and the macros that choose among each program's variants. */
export type FrameSettings = Uniforms & { macros: readonly string[] };

/** Each variant is compiled when first used, so that what is not on screen costs no start-up time. */
export class Program {
  readonly #variants = new Map<string, ProgramInfo | null>();
  #inUse: ProgramInfo | null = null;

  constructor(
    private readonly gl: Gl,
    private readonly vertex: string,
    private readonly fragment: string,
  ) {}

  use(frame: FrameSettings, own: Uniforms = {}): void {
    const { gl, vertex, fragment } = this;
    const defines = frame.macros.filter((macro) => (vertex + fragment).includes(macro))
      .map((macro) => `#define ${macro}\n`).join("");
    if (!this.#variants.has(defines)) {
      const sources = [vertex, fragment].map((source) => HEADER + defines + source);
      this.#variants.set(defines, createProgramInfo(gl, sources));
    }
    this.#inUse = this.#variants.get(defines)!;
    // Null when the context was lost just now; drawing then does nothing anyway.
    if (this.#inUse) gl.useProgram(this.#inUse.program);
    this.set(frame);
    this.set(own);
  }

  set(uniforms: Uniforms): void {
    if (this.#inUse) setUniforms(this.#inUse, uniforms);
  }
}

/** A texture that shaders read with `texelFetch`. */
export function dataTexture(
  gl: Gl,
  internalFormat: number,
  width: number,
  height: number,
  src?: ArrayBufferView,
): WebGLTexture {
  return createTexture(gl, {
    internalFormat,
    width,
    height,
    src,
    minMag: gl.NEAREST,
    wrap: gl.CLAMP_TO_EDGE,
    auto: false,
  });
}

export const INDICES_PER_QUAD = 6;
export const INDEX_BYTES_PER_QUAD = INDICES_PER_QUAD * 4;

/**
 * Nothing has vertex attributes: shaders pull their data by `gl_VertexID`, four to a quad, and one
 * index buffer, bound for good, serves every draw.
 */
export function bindQuadIndices(gl: Gl, quads: number): void {
  const indices = new Uint32Array(quads * INDICES_PER_QUAD);
  for (let quad = 0, at = 0; quad < quads; quad++, at += INDICES_PER_QUAD) {
    indices[at] = indices[at + 3] = quad * 4;
    indices[at + 1] = quad * 4 + 1;
    indices[at + 2] = indices[at + 4] = quad * 4 + 2;
    indices[at + 5] = quad * 4 + 3;
  }
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
}

export function drawQuads(gl: Gl, first: number, count: number): void {
  gl.drawElements(
    gl.TRIANGLES,
    count * INDICES_PER_QUAD,
    gl.UNSIGNED_INT,
    first * INDEX_BYTES_PER_QUAD,
  );
}
