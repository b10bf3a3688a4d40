import fs from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { UserError } from "./errors.ts";
import { run, runTool } from "./tools.ts";

/** Chromium without its windows. A whole browser draws a toolbar for every seat, which costs as much as loading the game. */
const SHELL = "chromium-headless-shell";
const NAMES = [SHELL, "google-chrome", "google-chrome-stable", "chromium", "chromium-browser"];

/** The browser that CHROME_PATH names, or else an installed Chrome or Chromium, or else Playwright's own. */
export function findBrowser(env = process.env): string | undefined {
  if (env.CHROME_PATH) {
    if (fs.existsSync(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new UserError(`CHROME_PATH names ${env.CHROME_PATH}, which does not exist.`);
  }
  const searched = env.PATH?.split(path.delimiter) ?? [];
  const windows = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter((each) => each !== undefined);
  return [
    ...NAMES.flatMap((name) => searched.map((folder) => path.join(folder, name))),
    ...["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windows.map((folder) => path.join(folder, "Google/Chrome/Application/chrome.exe")),
    chromium.executablePath(),
  ].find((file) => fs.existsSync(file));
}

function isRootOnDebian(): boolean {
  const release = "/etc/os-release";
  return process.getuid?.() === 0 && fs.existsSync(release) && /^ID=debian$/m.test(fs.readFileSync(release, "utf8"));
}

export function ensureBrowser(): void {
  if (findBrowser()) return;
  console.log("Installing Chromium for the browser tests…");
  if (isRootOnDebian()) {
    const packages = [SHELL, "fonts-liberation"];
    run("apt-get", ["update"]);
    run("apt-get", ["install", "--yes", "--no-install-recommends", ...packages], { DEBIAN_FRONTEND: "noninteractive" });
  } else {
    runTool("playwright", ["install", "chromium", "--no-shell"]);
  }
  if (!findBrowser()) throw new UserError("Could not install Chromium. Install it or Chrome, or set CHROME_PATH.");
}
