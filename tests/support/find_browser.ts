// @ts-nocheck: tests are not typed
// Finds an installed Chrome or Chromium. Run as a program, it installs one if there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

function onPath(name) {
  return (Deno.env.get("PATH") ?? "").split(delimiter).map((folder) => join(folder, name));
}

export function findBrowser() {
  const places = [
    Deno.env.get("CHROME_PATH"),
    ...NAMES.flatMap(onPath),
    ...USUAL_PLACES,
    chromium.executablePath(),
  ];
  return places.find((place) => place && existsSync(place));
}

async function succeeds(command, ...args) {
  return (await new Deno.Command(command, { args, env: { DEBIAN_FRONTEND: "noninteractive" } })
    .spawn().status).success;
}

if (import.meta.main && !findBrowser()) {
  console.log("The tests need Chrome or Chromium, and none is installed. Setting one up.");
  const mayUseApt = Deno.uid() === 0 && onPath("apt-get").some(existsSync);
  if (mayUseApt && await succeeds("apt-get", "update", "-qq")) {
    await succeeds("apt-get", "install", "-y", "-qq", "chromium");
  }
  if (!findBrowser()) {
    await succeeds(Deno.execPath(), "run", "-A", "playwright-core", "install", "chromium");
  }
  if (!findBrowser()) {
    console.error(
      "No browser could be set up. Install Chrome or Chromium, or name one in CHROME_PATH.",
    );
    Deno.exit(1);
  }
}
