import { availableParallelism } from "node:os";

export default {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  extensionsToTreatAsEsm: [".ts"],
  transform: {
    "\\.ts$": [
      "@swc/jest",
      { jsc: { target: "es2022", parser: { syntax: "typescript" }, experimental: { keepImportAttributes: true } } },
    ],
  },
  testEnvironment: "<rootDir>/test/support/environment.js",
  testSequencer: "<rootDir>/test/support/sequencer.js",
  globalSetup: "<rootDir>/test/support/global-setup.js",
  globalTeardown: "<rootDir>/test/support/global-teardown.js",
  // One more than the cores, as many tests spend part of their time waiting for a server.
  maxWorkers: availableParallelism() + 1,
  testTimeout: 60_000,
};
