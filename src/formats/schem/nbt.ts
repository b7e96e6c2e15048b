// Unpacks and parses NBT within limits.
import { read, TAG } from "nbtify";
import { ByteReader } from "../byte_reader.ts";
import { checkLimit, damaged, FileError } from "../file_error.ts";
import { MAX_NBT_VALUES, MAX_NESTING, MAX_UNPACKED_MEBIBYTES } from "../limits.ts";

const FIXED_BYTES: Partial<Record<TAG, number>> = {
  [TAG.BYTE]: 1,
  [TAG.SHORT]: 2,
  [TAG.INT]: 4,
  [TAG.LONG]: 8,
  [TAG.FLOAT]: 4,
  [TAG.DOUBLE]: 8,
};

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** The root is a compound, with a name too short to need the high byte of its length. */
export function isNbt(bytes: Uint8Array): boolean {
  return bytes[0] === TAG.COMPOUND && bytes[1] === 0;
}

/** Small, since a piece can unpack to a thousand times its size before it is counted. */
const PACKED_PIECE_BYTES = 16_384;

export async function gunzip(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  let [given, length] = [0, 0];
  const packed = new ReadableStream<BufferSource>({
    pull: (stream) =>
      given < bytes.length
        ? stream.enqueue(bytes.subarray(given, given += PACKED_PIECE_BYTES))
        : stream.close(),
  });
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      length += piece.length;
      checkLimit(length / 2 ** 20, MAX_UNPACKED_MEBIBYTES, "MiB", "Unpacked, the file");
      stream.enqueue(piece);
    },
  });
  const unpacked = packed.pipeThrough(new DecompressionStream("gzip")).pipeThrough(counter);
  try {
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch {
    // Browsers replace the stream's error with one of their own, so the limit is checked again.
    checkLimit(length / 2 ** 20, MAX_UNPACKED_MEBIBYTES, "MiB", "Unpacked, the file");
    throw new FileError("damaged_file", "The file is truncated or damaged: it cannot be unpacked");
  }
}

export async function parseNbt(bytes: Uint8Array): Promise<unknown> {
  checkLengths(new ByteReader(bytes, "big"));
  const format = { endian: "big", compression: null, rootName: true, strict: false } as const;
  const { data } = await read(bytes, format).catch(() => {
    throw damaged("its NBT cannot be read");
  });
  return data;
}

/** nbtify trusts lengths: a negative one sends it round for ever, a huge one out of memory. */
function checkLengths(reader: ByteReader): void {
  let values = 0;
  const skipValues = (type: TAG, count: number, depth: number) => {
    checkLimit(values += count, MAX_NBT_VALUES, "NBT values");
    checkLimit(depth, MAX_NESTING, "levels of nesting");
    for (let left = count; left > 0; left--) skipValue(type, depth + 1);
  };
  const skipNamed = (depth: number): boolean => {
    const type = reader.uint8();
    if (type === TAG.END) return false;
    reader.skip(reader.uint16());
    skipValues(type, 1, depth);
    return true;
  };
  const skipValue = (type: TAG, depth: number): void => {
    if (FIXED_BYTES[type]) reader.skip(FIXED_BYTES[type]);
    else if (type === TAG.STRING) reader.skip(reader.uint16());
    else if (type === TAG.BYTE_ARRAY) reader.skip(reader.uint32());
    else if (type === TAG.INT_ARRAY) skipValues(TAG.INT, reader.uint32(), depth);
    else if (type === TAG.LONG_ARRAY) skipValues(TAG.LONG, reader.uint32(), depth);
    else if (type === TAG.LIST) skipValues(reader.uint8(), reader.uint32(), depth);
    else if (type === TAG.COMPOUND) { while (skipNamed(depth)); }
    else throw damaged(`its NBT has a value of the unknown type ${type}`);
  };
  skipNamed(0);
}
