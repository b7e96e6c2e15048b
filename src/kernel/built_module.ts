/** Where `deno task build` puts its output. */
export const DIST: URL = new URL("../../dist/", import.meta.url);

export function compileBuiltKernel(): WebAssembly.Module {
  return new WebAssembly.Module(Deno.readFileSync(new URL("kernel.wasm", DIST)));
}
