import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  // The dice are seeded, so a test that fails has found something.
  retries: 0,
  reporter: "list",
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    actionTimeout: 15_000,
    reducedMotion: "reduce",
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
