import { createTexture } from "twgl.js";

export type Gl = WebGL2RenderingContext;
export type Uniforms = Record<string, unknown>;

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
