// Writes dist/page/index.html, and all else into dist/page/assets/<hash of it all>/. A page finds
// its files beside its script, so those of two builds can never mix, and all can be cached for ever.
import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { basename } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";

const { outputFiles, metafile } = await esbuild.build({
  entryPoints: ["web/icon.svg", "web/main.tsx", "web/style.css", "dist/kernel.wasm"],
  entryNames: "[name]",
  loader: { ".svg": "copy", ".wasm": "copy" },
  outdir: "dist/page",
  write: false,
  metafile: true,
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["es2023", "chrome110", "firefox115", "safari16.4"],
  jsx: "automatic",
  jsxImportSource: "preact",
  logLevel: "warning",
}).finally(() => esbuild.stop());

// Named in the page, the script's parts come along with it instead of after it.
const preloads = metafile.outputs["dist/page/main.js"].imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="assets/BUILD/${basename(path)}">`);
const html = Deno.readTextFileSync("web/index.html").replace(
  "</head>",
  `${preloads.join("")}</head>`,
);
const hash = createHash("sha256").update(html);
for (const { path, contents } of outputFiles) hash.update(basename(path)).update(contents);
const assets = `assets/${hash.digest("hex").slice(0, 16)}/`;

function write(name: string, bytes: Uint8Array): void {
  Deno.writeFileSync(`dist/page/${name}`, bytes);
  Deno.writeFileSync(`dist/page/${name}.gz`, gzipSync(bytes, { level: 9 }));
  Deno.writeFileSync(`dist/page/${name}.br`, brotliCompressSync(bytes));
}

rmSync("dist/page", { recursive: true, force: true });
Deno.mkdirSync(`dist/page/${assets}`, { recursive: true });
for (const { path, contents } of outputFiles) write(assets + basename(path), contents);
write("index.html", new TextEncoder().encode(html.replaceAll("assets/BUILD/", assets)));
