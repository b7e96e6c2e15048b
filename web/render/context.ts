import type { Gl } from "./gl_helpers.ts";

export interface Graphics {
  gl: Gl;
  /** Whether a CPU is doing the GPU's work, which calls for the lightest settings. */
  isSoftware: boolean;
}

/** Null where there is no WebGL2. */
export function openGraphics(canvas: HTMLCanvasElement): Graphics | null {
  // Antialiasing must be chosen before the renderer can be asked, so a spare canvas is asked first.
  const probe = Object.assign(document.createElement("canvas"), { width: 1, height: 1 })
    .getContext("webgl2", { antialias: false, depth: false });
  if (!probe) return null;
  const names = probe.getExtension("WEBGL_debug_renderer_info");
  const isSoftware = /swiftshader|llvmpipe|software|basic render/i.test(
    probe.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER),
  );
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  const gl = canvas.getContext("webgl2", {
    alpha: false,
    antialias: !isSoftware,
    powerPreference: "high-performance",
  });
  return gl && { gl, isSoftware };
}
