import { renderRefusalsPage } from "../../report/refusals-page.ts";
import type { Answer, Route } from "../http-server.ts";
import type { Services } from "../services.ts";

export const REFUSALS_PATH = "/refusals";

const PAGE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
  "cache-control": "public, max-age=3600",
};

/** The probes, and the page that results link to. None depends on a forge, whose outage is no reason to restart. */
export function statusRoutes({ stopping, backend, apps }: Services): Route[] {
  let page: string | undefined;

  async function readiness(): Promise<Answer> {
    const cause = stopping.aborted ? "stopping" : await backend.trouble();
    // A refused key turns no delivery away: tokens that were issued with it can still take a green back.
    const warnings = apps.filter((app) => app.refusesKey()).map(({ name }) => `${name} refuses the gate's key\n`);
    return [cause ? 503 : 200, `${cause ?? "ok"}\n${warnings.join("")}`];
  }

  return [
    { method: "GET", path: /^\/(?:healthz|ping)$/, handle: () => [200, "ok\n"] },
    { method: "GET", path: "/readyz", handle: readiness },
    { method: "GET", path: REFUSALS_PATH, handle: () => [200, (page ??= renderRefusalsPage()), PAGE_HEADERS] },
  ];
}
