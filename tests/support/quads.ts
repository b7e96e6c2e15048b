import { QUAD_WORDS } from "../../src/kernel/constants.ts";

/** Reads a mesh by the layout that assembly/shared.ts documents. */
export function unpackQuads(mesh) {
  if (!mesh) return [];
  return Array.from({ length: mesh.quads.length / QUAD_WORDS }, (_, index) => {
    const [shape, look] = mesh.quads.subarray(index * QUAD_WORDS);
    return {
      at: [0, 5, 10].map((shift) => shape >> shift & 31),
      size: [15, 20, 25].map((shift) => (shape >> shift & 31) + 1),
      state: look & 0xffff,
      shades: [0, 1, 2, 3].map((corner) =>
        (look >> 16 + corner & 1) | (look >> 20 + corner & 1) << 1
      ),
      face: look >> 24 & 7,
      group: mesh.groupEnds.findIndex((end) => index < end),
    };
  });
}
