// @ts-nocheck: tests are not typed
// What the page's modules ask of a browser as they load. Import this before any of them.
globalThis.matchMedia = () => ({ matches: false });
