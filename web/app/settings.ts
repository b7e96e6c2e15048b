import { signal } from "@preact/signals";
import { MOVING } from "../../src/game/rules.ts";
import { type Bindings, DEFAULT_BINDINGS } from "../input/actions.ts";
import { recall, remember } from "./local_store.ts";

const DEFAULTS = {
  /** In blocks; 0 adapts to the device. */
  viewDistance: 0,
  farView: true,
  fieldOfView: 75,
  sensitivity: 1,
  invertLook: false,
  flatColours: false,
  reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  volume: 0.6,
  flySpeed: MOVING.flySpeed.usual as number,
  /** Empty follows the browser. */
  language: "",
  showsHelp: true,
  bindings: DEFAULT_BINDINGS as Bindings,
};

export type Settings = typeof DEFAULTS;

/** Only what was changed is kept, so the rest follows the defaults and the system. */
let changed = recall<Partial<Settings>>("settings") ?? {};

function merged(): Settings {
  return { ...DEFAULTS, ...changed, bindings: { ...DEFAULT_BINDINGS, ...changed.bindings } };
}

export const settings = signal(merged());

export function changeSettings(change: Partial<Settings>): void {
  changed = { ...changed, ...change };
  remember("settings", changed);
  settings.value = merged();
}
