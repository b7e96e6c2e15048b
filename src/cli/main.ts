import { InvalidArgumentError, Option, program } from "commander";
import project from "../../deno.json" with { type: "json" };
import { addBackupCommands } from "./backup.ts";
import { addFileCommands } from "./files.ts";
import { addInviteCommands } from "./invite.ts";
import { serve } from "./serve.ts";
import { addWorldCommands } from "./worlds.ts";

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}

function parseText(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError("It must not be empty.");
}

function parseUrl(text: string): string {
  if (/^https?:$/.test(URL.parse(text)?.protocol ?? "")) return text;
  throw new InvalidArgumentError("It must begin with http:// or https://.");
}

program.name("quarry").description("A voxel sandbox that anyone can host").version(project.version);

program.command("serve")
  .description("Serve the worlds in a data folder, creating the world `home` the first time")
  .option("--port <number>", "0 takes any free port", parsePort, 8000)
  .option("--host <address>", "0.0.0.0 lets other machines in", parseText, "127.0.0.1")
  .option("--data <folder>", "where saves and keys are kept", parseText, "./data")
  .option("--url <address>", "the address for invites, when behind a proxy", parseUrl)
  .addOption(
    new Option("--log-level <level>", "debug also logs each request")
      .choices(["debug", "info", "warning", "error"])
      .default("info"),
  )
  .addOption(new Option("--log-format <format>").choices(["text", "json"]).default("text"))
  .addHelpText("after", "\nQUARRY_OWNER_KEY sets the owner's key; otherwise one is made and kept.")
  .action(serve);

addBackupCommands(program);
addFileCommands(program);
addWorldCommands(program);
addInviteCommands(program);

await program.parseAsync();
