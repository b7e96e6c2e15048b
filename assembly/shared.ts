// Plain numbers, valid in both AssemblyScript and TypeScript, so each is written once.

export const CHUNK_BITS = 5;
export const CHUNK_SIZE = 32;
export const CHUNK_CELLS = 32768;
/** Blocks run from minus this to plus this on every axis. */
export const WORLD_LIMIT = 1000000000;

// A block state is 16 bits. A plain cube is its material alone, in the low byte; the high byte is
// kept for shape, turn and colour. Bodies and rays pass through the states up to WATER.
export const AIR = 0;
export const WATER = 1;
export const DIRT = 2;
export const GRASS = 3;
export const STONE = 4;
export const COAL = 5;
export const IRON = 6;
/** What terrain that has not loaded reads as. It stops bodies and rays, and hides faces. */
export const UNKNOWN = 0x7fff;

/** Bodies move on a grid this fine, where sums are exact even at the edge of the world. */
export const BODY_GRID_BITS = 20;
export const BODY_WIDTH = 0.6;
export const BODY_HEIGHT = 1.8;

// What a sweep met, as bits.
export const HIT_WALL = 1;
export const HIT_FLOOR = 2;
export const HIT_CEILING = 4;

/**
 * A quad is three 32-bit words, listed from the lowest bit:
 *   0: x, y, z of its first cell, then its size less one along x, y, z; 5 bits each
 *   1: block state (16), low bits of the 4 corners' shade (4), their high bits (4), face (3)
 *   2: light, a byte per corner: sky (4) and lamp (4)
 * Faces are numbered -x, +x, -y, +y, -z, +z. A face on axis n spans the axes u = n + 1 and
 * v = n + 2, and corner number `u + 2v` lies at the far end of each axis whose digit is 1.
 */
export const QUAD_WORDS = 3;
/** A mesh lists its quads in groups: the six faces of solid blocks, then all water. */
export const MESH_GROUPS = 7;
