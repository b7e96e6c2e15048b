import { clamp } from "../kernel/clamp.ts";

/** Goes up whenever messages, the chunk stream or the step change in a way the other side feels. */
export const PROTOCOL_VERSION = 1;

export const TICKS_PER_SECOND = 20;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

export const MAX_NAME_LENGTH = 32;
export const MAX_CHAT_LENGTH = 500;
export const MAX_INPUTS_PER_MESSAGE = 60;
export const MAX_MESSAGE_BYTES = 32 * 1024;
export const MAX_CHUNKS_PER_REQUEST = 4096;

/** The radius of full detail, in blocks. */
export const VIEW_RANGE = { least: 16, most: 512 } as const;

export function clampView(blocks: number): number {
  return Math.round(clamp(blocks, VIEW_RANGE.least, VIEW_RANGE.most));
}
