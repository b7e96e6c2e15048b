import {
  FIRST_CUBE,
  GLASS,
  LAST_TORCH,
  LAST_WATER,
  PAINT,
  TORCH,
  WATER,
} from "../../../src/kernel/constants.ts";
import { MATERIALS } from "../../../src/world/materials.ts";
import type { Pixels } from "./canvas.ts";
import { CUBE_PAINTERS, flatTile } from "./cubes.ts";
import { crackTile, SPRIG_PAINTERS } from "./sprigs.ts";

// A skin is a set of three tiles. A material's skin has the number of its state; these follow.
export const PAINT_SKIN = 112;
export const FIRST_CRACK_SKIN = 120;
export const CRACK_STAGES = 8;
export const SKIN_COUNT = 128;

export interface Atlas {
  tiles: Pixels[];
  /** For each skin, the tiles of its top, sides and bottom, a byte each. */
  skins: Int32Array;
}

export function skinOf(materialState: number): number {
  return materialState >= PAINT ? PAINT_SKIN : materialState;
}

export function tileOf({ tiles, skins }: Atlas, skin: number, face: number): Pixels {
  return tiles[skins[skin] >> (face === 3 ? 0 : face === 2 ? 16 : 8) & 255];
}

/** `flat` draws cubes in plain colours. */
export function paintAtlas(flat: boolean): Atlas {
  const tiles: Pixels[] = [];
  const skins = new Int32Array(SKIN_COUNT);
  const addSkin = (skin: number, top: Pixels, side = top, bottom = top) => {
    const place = (tile: Pixels) =>
      tiles.includes(tile) ? tiles.indexOf(tile) : tiles.push(tile) - 1;
    skins[skin] = place(top) | place(side) << 8 | place(bottom) << 16;
  };

  for (const { name, state, colour } of MATERIALS.slice(1)) {
    const [top, side, bottom] = flat && state >= FIRST_CUBE
      ? [flatTile(colour, state === GLASS)]
      : (CUBE_PAINTERS[name] ?? SPRIG_PAINTERS[name])(colour, state);
    addSkin(skinOf(state), top.pixels, side?.pixels, bottom?.pixels);
  }
  skins.fill(skins[WATER], WATER, LAST_WATER + 1).fill(skins[TORCH], TORCH, LAST_TORCH + 1);
  for (let stage = 0; stage < CRACK_STAGES; stage++) {
    addSkin(FIRST_CRACK_SKIN + stage, crackTile((stage + 1) / CRACK_STAGES).pixels);
  }
  return { tiles, skins };
}
