import { computed } from "@preact/signals";
import { paintAtlas } from "../render/textures/atlas.ts";
import { settings } from "./settings.ts";

const isFlat = computed(() => settings.value.flatColours);

/** The textures for the chosen look. */
export const atlas = computed(() => paintAtlas(isFlat.value));
