/**
 * How an installed Quarry runs Deno: unable to start programs or load native code, fetching
 * nothing, and deaf to whatever project it is started in.
 */
export const DENO_ARGUMENTS: readonly string[] = [
  "run",
  "--allow-net",
  "--allow-read",
  "--allow-write",
  "--allow-env",
  "--allow-sys",
  "--no-prompt",
  "--no-config",
  "--no-lock",
  "--no-remote",
  "--no-npm",
];
export const DENO_ENVIRONMENT = { DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1" } as const;
