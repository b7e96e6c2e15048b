import { builder } from "./builder.ts";
import { host } from "./host.ts";
import { play } from "./play.ts";

export const texts = { ...play, ...builder, ...host };

export type TextKey = keyof typeof texts;

/** In English, items go by their own names. */
export const items: Record<string, string> = {};
