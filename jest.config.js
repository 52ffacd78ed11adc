export default {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2022", parser: { syntax: "typescript" } } }] },
  globalSetup: "<rootDir>/test/support/bundle-setup.js",
  globalTeardown: "<rootDir>/test/support/bundle-teardown.js",
  maxWorkers: "100%",
  testTimeout: 60_000,
};
