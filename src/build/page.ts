import * as esbuild from "esbuild";

await esbuild.build({
  entryPoints: ["web/index.html", "web/icon.svg", "web/main.tsx", "web/style.css"],
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "dist/page",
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
