import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions, viewport: { width: 1280, height: 800 }, locale: "en-GB", actionTimeout: 15_000 },
});
