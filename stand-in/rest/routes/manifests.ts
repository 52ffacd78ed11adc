import { generateKeyPairSync, randomUUID } from "node:crypto";
import * as z from "zod";
import { Reply } from "../../http/reply.ts";
import type { App } from "../../model/app.ts";
import { found } from "../../model/rejection.ts";
import type { StandIn } from "../../stand-in.ts";
import type { Routes } from "../call.ts";
import { appJson } from "../json.ts";

const manifestShape = z.strictObject({
  name: z.string().max(34),
  description: z.string().optional(),
  url: z.url(),
  redirect_url: z.url(),
  public: z.boolean(),
  hook_attributes: z.object({ url: z.url(), active: z.boolean().optional() }).optional(),
  default_permissions: z.record(z.string(), z.enum(["read", "write"])),
  default_events: z.array(z.string()).default([]),
});

export interface PendingApp {
  app: App;
  hooked: boolean;
}

/** What a person does in a browser: posts the manifest's form and confirms. Gives the address that GitHub sends them back to. */
export function confirmManifest(github: StandIn, formUrl: string, json: string): string {
  const manifest = manifestShape.parse(JSON.parse(json));
  const app = github.createApp(manifest.name.toLowerCase().replace(/\W+/g, "-"), manifest.default_permissions);
  app.events = manifest.default_events;
  const code = randomUUID();
  github.manifestCodes.set(code, { app, hooked: manifest.hook_attributes !== undefined });
  const state = new URL(formUrl).searchParams.get("state") ?? "";
  return `${manifest.redirect_url}?${new URLSearchParams({ code, state }).toString()}`;
}

export const manifests: Routes = {
  "POST /app-manifests/{code}/conversions"({ github, param }) {
    const { app, hooked } = found(github.manifestCodes.get(param("code")));
    github.manifestCodes.delete(param("code"));
    const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
    app.privateKey = privateKey.export({ type: "pkcs1", format: "pem" }).toString();
    return new Reply(201, {
      ...appJson(app),
      html_url: `https://github.com/apps/${app.slug}`,
      pem: app.privateKey,
      webhook_secret: hooked ? github.webhooks.secret : null,
      client_secret: randomUUID(),
    });
  },
};
