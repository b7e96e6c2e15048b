// @ts-nocheck: tests are not typed
export function temporaryFolder() {
  const path = Deno.makeTempDirSync({ prefix: "quarry-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}
