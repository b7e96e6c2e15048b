// The cells that a search has reached, in a chained hash table that never needs clearing or
// rehashing, either of which would stall a slice. Its memory is taken by the first search.

/** 32 bytes. The position comes first, where src/kernel/paths.ts reads it. */
@unmanaged
export class Visit {
  x: i32;
  y: i32;
  z: i32;
  nextInBucket: usize;
  /** Of the cheapest way here that is known. */
  cost: f64;
  parent: usize;
  footing: u16;
  /** The direction it was reached in, if over a plain, and otherwise NOT_OVER_PLAIN. */
  heading: i8;
  isExpanded: bool;
}

export const NOT_OVER_PLAIN = -1;
const VISIT_BYTES: usize = 32;

let capacity = 0;
let first: usize = 0;
let end: usize = 0;
let buckets: usize = 0;
let bucketMask: u32 = 0;

export function resetVisits(most: i32): void {
  if (most > capacity) {
    capacity = most;
    bucketMask = u32.MAX_VALUE >> clz(most >> 1);
    buckets = heap.alloc((bucketMask + 1) << 2);
    first = heap.alloc(most * VISIT_BYTES);
  }
  end = first;
}


@inline
export function visitCount(): i32 {
  return <i32>((end - first) / VISIT_BYTES);
}

/** Neighbours along x get neighbouring buckets, which spares the cache. */
@inline
function bucketOf(x: i32, y: i32, z: i32): usize {
  return buckets + (((x + y * 0x297a2d39 + z * 0x4f6cdd1d) & bucketMask) << 2);
}

/** A bucket left over from an earlier search gives itself away: its visit does not belong in it. */
@inline
function headOf(bucket: usize): usize {
  const head = load<usize>(bucket);
  if (head - first >= end - first) return 0;
  const visit = changetype<Visit>(head);
  return bucketOf(visit.x, visit.y, visit.z) == bucket ? head : 0;
}

/** A cell that has not been reached before costs infinitely much. */
@inline
export function visitAt(x: i32, y: i32, z: i32): Visit {
  const bucket = bucketOf(x, y, z);
  const head = headOf(bucket);
  for (let next = head; next; next = changetype<Visit>(next).nextInBucket) {
    const known = changetype<Visit>(next);
    if (known.x == x && known.y == y && known.z == z) return known;
  }
  const visit = changetype<Visit>(end);
  store<usize>(bucket, end);
  end += VISIT_BYTES;
  visit.x = x;
  visit.y = y;
  visit.z = z;
  visit.nextInBucket = head;
  visit.cost = Infinity;
  return visit;
}

/** 0 for the start. */
export function parentOf(visit: usize): usize {
  return changetype<Visit>(visit).parent;
}
