/** Where `deno task build` puts its output. */
export const DIST: URL = new URL("../../dist/", import.meta.url);

export function readKernelBytes(): Uint8Array<ArrayBuffer> {
  return Deno.readFileSync(new URL("kernel.wasm", DIST));
}

export function compileBuiltKernel(): WebAssembly.Module {
  return new WebAssembly.Module(readKernelBytes());
}
