import { QUAD_WORDS } from "../../../src/kernel/constants.ts";
import { dataTexture, type Gl, type Uniforms } from "../gl_helpers.ts";
import { FreeList } from "./free_list.ts";

/** More than the worst chunk can have. */
const ARENA_QUADS = 2 ** 19;
export const ROW_BITS = 10;
/** Quads are handed out in pages, and a second texture holds four numbers for each page: its place. */
export const PAGE_BITS = 5;
const ROW = 1 << ROW_BITS;
const PAGES = ARENA_QUADS >> PAGE_BITS;

const pagesFor = (quads: number): number => Math.ceil(quads / (1 << PAGE_BITS));

/** One texture that holds the quads of many chunks, so that one call can draw them all. */
export class Arena {
  readonly uniforms: Uniforms & { u_quads: WebGLTexture; u_pages: WebGLTexture };
  readonly #free = new FreeList(PAGES);

  constructor(private readonly gl: Gl) {
    this.uniforms = {
      u_quads: dataTexture(gl, gl.RGB32UI, ROW, ARENA_QUADS / ROW),
      u_pages: dataTexture(gl, gl.RGBA32I, ROW, PAGES / ROW),
    };
  }

  /** Returns the index of the first quad, or undefined if there is no room. */
  add(place: readonly number[], quads: Uint32Array): number | undefined {
    const pageCount = pagesFor(quads.length / QUAD_WORDS);
    const page = this.#free.take(pageCount);
    if (page === undefined) return;
    const pages = new Int32Array(pageCount * 4);
    for (let i = 0; i < pages.length; i += 4) pages.set(place, i);
    const { gl } = this;
    this.#upload(this.uniforms.u_pages, page, pages, 4, gl.RGBA_INTEGER, gl.INT);
    this.#upload(
      this.uniforms.u_quads,
      page << PAGE_BITS,
      quads,
      QUAD_WORDS,
      gl.RGB_INTEGER,
      gl.UNSIGNED_INT,
    );
    return page << PAGE_BITS;
  }

  remove(first: number, quads: number): void {
    this.#free.giveBack(first >> PAGE_BITS, pagesFor(quads));
  }

  /** A run of texels is the end of a row, some whole rows, and the start of another. */
  #upload(
    texture: WebGLTexture,
    first: number,
    data: Uint32Array | Int32Array,
    words: number,
    format: number,
    type: number,
  ): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    for (let done = 0, total = data.length / words; done < total;) {
      const x = (first + done) % ROW;
      const width = Math.min(ROW - x, total - done);
      const height = width === ROW ? Math.floor((total - done) / ROW) : 1;
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        x,
        (first + done) >> ROW_BITS,
        width,
        height,
        format,
        type,
        data,
        done * words,
      );
      done += width * height;
    }
  }
}
