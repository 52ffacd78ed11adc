import type { Installer } from "../../../platform/installer.ts";
import type { Host } from "../connect/choose-host.ts";
import { GITHUB } from "../conventions.ts";
import { chooseWorkflows, usualAction } from "./choose-workflows.ts";
import { registerApp } from "./register-app.ts";

export function githubInstaller(host: Host): Installer {
  return {
    conventions: GITHUB,
    serverSteps: [
      "Install your App on this repository. If you have none, run `ordergate setup` and `ordergate serve` elsewhere.",
    ],
    protectCommand: "ordergate protect",
    workflows: { usualAction, write: (request) => chooseWorkflows(host, request) },
    registerApp: (choices) => registerApp(host, choices),
  };
}
