// A stream of bits, lowest first, over the buffer that encoded chunks pass through.

/** Holds the worst case: 64 KiB of palette, 20 bits a cell for runs and 4 a cell for specks. */
export const CODEC_CAPACITY = 196608;
/** Padded, since the stream is read and written eight bytes at a time. */
export const CODEC_BUFFER = memory.data(CODEC_CAPACITY + 16, 16);

let position: usize = 0;
let end: usize = 0;
/** The bits of the byte being written. */
let unfinished: u64 = 0;

/** The number of bits that can hold every value below `count`. */
@inline
export function widthFor(count: i32): i32 {
  return 32 - clz(count - 1);
}

export function startStream(firstByte: i32, endByte: i32): void {
  position = firstByte << 3;
  end = endByte << 3;
  unfinished = 0;
}

export function streamBytes(): i32 {
  return <i32>((position + 7) >> 3);
}


@inline
export function writeBits(value: u32, width: i32): void {
  const used = position & 7;
  const bits = unfinished | ((<u64>value) << used);
  store<u64>(CODEC_BUFFER + (position >> 3), bits);
  unfinished = bits >> ((used + width) & ~7);
  position += width;
}

/** Rice code: the value's high part as that many zeros and a one, then its `width` low bits. */
@inline
export function writeRice(value: u32, width: i32): void {
  let zeros = <i32>(value >> width);
  for (; zeros > 15; zeros -= 15) writeBits(0, 15);
  writeBits((((value & ((1 << width) - 1)) << 1) | 1) << zeros, zeros + 1 + width);
}


@inline
export function overran(): bool {
  return position > end;
}

/** The next 32 bits. Past the end they are junk, but never from outside the buffer. */
@inline
function peekBits(): u32 {
  return <u32>(load<u64>(CODEC_BUFFER + (min(position, end) >> 3)) >> (position & 7));
}


@inline
export function readBits(width: i32): i32 {
  const value = peekBits() & ((1 << width) - 1);
  position += width;
  return value;
}

/** Counts zeros up to the next one, which is consumed, or up to `most` of them. */
@inline
export function readZeros(most: i32): i32 {
  const zeros = min(<i32>ctz(peekBits()), most);
  position += min(zeros + 1, most);
  return zeros;
}


@inline
export function readRice(width: i32): u64 {
  let high: u64 = 0;
  for (; !peekBits() && !overran(); high += 32) position += 32;
  const zeros = ctz(peekBits());
  position += zeros + 1;
  return ((high + zeros) << width) | (<u64>readBits(width));
}
