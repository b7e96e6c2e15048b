// A "chunk" in this module is one integer: either a block state, for a chunk that holds nothing
// else, or the address of a slot of cells. Slots lie above every state, which tells the two apart.
import { WATER } from "../shared";
import { CHUNK_BYTES, COLUMN_BYTES, cellsHolding } from "./columns";

const STATE_COUNT: usize = 0x10000;
const SLOTS_PER_GROWTH = 16;
/** The cells, then one cache line that holds the ceiling. */
const SLOT_BYTES = CHUNK_BYTES + COLUMN_BYTES;

/** Free slots form a list, each holding the address of the next. */
let firstFree: usize = 0;
let slotsInUse = 0;


@inline
export function isUniform(chunk: usize): bool {
  return chunk < STATE_COUNT;
}

export function slotCount(): i32 {
  return slotsInUse;
}

/** Its cells hold whatever was left there. */
export function takeSlot(): usize {
  if (!firstFree) growPool();
  const slot = firstFree;
  firstFree = load<usize>(slot);
  slotsInUse++;
  return slot;
}

export function releaseChunk(chunk: usize): void {
  if (isUniform(chunk)) return;
  addFree(chunk);
  slotsInUse--;
}

/** The one state that fills the slot, or else the slot itself. */
export function simplest(slot: usize): usize {
  const first = v128.load16_splat(slot);
  for (let column = slot; column < slot + CHUNK_BYTES; column += COLUMN_BYTES) {
    if (~cellsHolding(column, first)) return slot;
  }
  return load<u16>(slot);
}

/** The lowest layer from which a chunk holds nothing solid: 0 to 32. */
@inline
export function ceilingOf(chunk: usize): i32 {
  return isUniform(chunk) ? i32(chunk > <usize>WATER) << 5 : load<i32>(chunk, CHUNK_BYTES);
}

export function measureCeiling(slot: usize): void {
  let ceiling = 0;
  // Eight layers at a time from the top, since terrain that reaches up there ends the search.
  for (let layer = 24; layer >= 0 && !ceiling; layer -= 8) {
    let greatest = i16x8.splat(0);
    for (let cells = slot + (layer << 1); cells < slot + CHUNK_BYTES; cells += COLUMN_BYTES * 2) {
      greatest = i16x8.max_u(
        greatest,
        i16x8.max_u(v128.load(cells), v128.load(cells, COLUMN_BYTES)),
      );
    }
    const solid = i16x8.bitmask(i16x8.gt_u(greatest, i16x8.splat(<i16>WATER)));
    if (solid) ceiling = layer + 32 - clz(solid);
  }
  store<i32>(slot, ceiling, CHUNK_BYTES);
}

function addFree(slot: usize): void {
  store<usize>(slot, firstFree);
  firstFree = slot;
}

function growPool(): void {
  // Aligned, so that each column is one cache line. The heap starts above STATE_COUNT.
  const block = heap.alloc(SLOTS_PER_GROWTH * SLOT_BYTES + COLUMN_BYTES);
  const first = (block + COLUMN_BYTES - 1) & ~(COLUMN_BYTES - 1);
  for (let i = SLOTS_PER_GROWTH - 1; i >= 0; i--) addFree(first + i * SLOT_BYTES);
}
