import { stringify } from "yaml";
import { APP_MANIFEST } from "../src/server/manifest.ts";

export function appManifest(): string {
  const note = "# Generated from src/server/manifest.ts. docs/app.md gives the reason for each permission and event.";
  return `${note}\n${stringify(APP_MANIFEST)}`;
}
