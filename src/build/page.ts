import * as esbuild from "esbuild";

await esbuild.build({
  entryPoints: ["web/index.html", "web/icon.svg", "web/main.tsx", "web/style.css"],
  loader: { ".html": "copy", ".svg": "copy", ".glsl": "text" },
  outdir: "dist/page",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2023", "chrome110", "firefox115", "safari16.4"],
  jsx: "automatic",
  jsxImportSource: "preact",
  logLevel: "warning",
}).finally(() => esbuild.stop());
