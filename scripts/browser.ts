import { chromium } from "@playwright/test";
import { isProgram, onPath, run, TaskError } from "./shell.ts";

const installed = (): string | undefined =>
  [
    process.env.CHROME_PATH ?? "",
    ...["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"].flatMap(onPath),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    chromium.executablePath(),
  ].find(isProgram);

const canUseApt = (): boolean => process.getuid?.() === 0 && onPath("apt-get").some(isProgram);

async function aptInstall(name: string): Promise<void> {
  await run("apt-get", ["update", "--quiet=2"]);
  await run("apt-get", ["install", "--yes", "--quiet=2", name, "fonts-liberation"], {
    DEBIAN_FRONTEND: "noninteractive",
  });
}

async function install(): Promise<void> {
  console.log("Installing Chromium…");
  await (canUseApt() ? aptInstall("chromium") : run("playwright", ["install", "--no-shell", "chromium"]));
}

/** The path of a Chromium or Chrome, which is installed first if there is none. */
export async function findBrowser(): Promise<string> {
  if (!installed()) await install().catch((error: Error) => console.error(error.message));
  const path = installed();
  if (!path)
    throw new TaskError("The browser tests need Chromium or Chrome; install one, or set CHROME_PATH to where it is.");
  return path;
}

/** Debian's Chromium without a window and toolbar, where it can be had. It opens a page sooner. */
export async function findTestBrowser(): Promise<string> {
  const shell = "chromium-headless-shell";
  const found = (): string | undefined => [process.env.CHROME_PATH ?? "", ...onPath(shell)].find(isProgram);
  if (!found() && canUseApt()) await aptInstall(shell).catch((error: Error) => console.error(error.message));
  return found() ?? findBrowser();
}

export async function findFirefox(): Promise<string> {
  const found = (): string | undefined =>
    [
      process.env.FIREFOX_PATH ?? "",
      ...["firefox-esr", "firefox"].flatMap(onPath),
      "/Applications/Firefox.app/Contents/MacOS/firefox",
    ].find(isProgram);
  if (!found() && canUseApt()) await aptInstall("firefox-esr");
  const path = found();
  if (!path) throw new TaskError("These tests need Firefox; install it, or set FIREFOX_PATH to where it is.");
  return path;
}
