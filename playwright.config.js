import { chromiumPath } from "./scripts/browsers.js";

export default {
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { viewport: { width: 1280, height: 720 }, locale: "en-GB", launchOptions: { executablePath: chromiumPath } },
};
