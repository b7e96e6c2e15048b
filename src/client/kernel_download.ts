/** The kernel comes from the server, so that both sides run the very same physics. */
export function downloadKernel(base: URL): Promise<WebAssembly.Module> {
  return WebAssembly.compileStreaming(fetch(new URL("kernel.wasm", base)));
}
