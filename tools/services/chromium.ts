import { locate } from "./programs.ts";

/** Starts the system's Chromium, headless. `chromium` is that of the caller's `playwright-core`. */
export function startChromium(chromium) {
  return chromium.launch({
    executablePath: process.env.HARNESS_CHROMIUM ?? locate("chromium"),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
}
