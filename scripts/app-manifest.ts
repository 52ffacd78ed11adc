import { stringify } from "yaml";
import { APP_MANIFEST } from "../src/forges/github/install/app-manifest.ts";

export function appManifest(): string {
  const note =
    "# Generated from src/forges/github/install/app-manifest.ts. docs/app.md gives the reason for each permission and event.";
  return `${note}\n${stringify(APP_MANIFEST)}`;
}
