import { createHash, timingSafeEqual } from "node:crypto";
import { collectDefaultMetrics, type Registry } from "prom-client";
import { renderRefusalsPage } from "../../report/refusals-page.ts";
import { reply, type Route } from "../http-server.ts";
import type { Services } from "../services.ts";

export const REFUSALS_PATH = "/refusals";

const PAGE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
  "cache-control": "public, max-age=3600",
};

/** The probes, the metrics and the page that results link to. None depends on a forge, whose outage is no reason to restart. */
export function statusRoutes(
  { stopping, backend, metrics }: Services,
  keyRefusedBy: Set<string>,
  metricsToken: string | undefined,
): Route[] {
  let page: string | undefined;
  const get = (path: Route["path"], handle: Route["handle"]): Route => ({ method: "GET", path, handle });
  return [
    get(/^\/(?:healthz|ping)$/, (_request, response) => reply(response, 200, "ok\n")),
    get("/readyz", async (_request, response) => {
      const cause = stopping.aborted ? "stopping" : await backend.trouble();
      // A refused key turns no delivery away: tokens that were issued with it can still take a green back.
      const warnings = [...keyRefusedBy].map((forge) => `${forge} refuses the gate's key\n`);
      reply(response, cause ? 503 : 200, `${cause ?? "ok"}\n${warnings.join("")}`);
    }),
    get(REFUSALS_PATH, (_request, response) => reply(response, 200, (page ??= renderRefusalsPage()), PAGE_HEADERS)),
    ...(metricsToken ? [get("/metrics", serveMetrics(metrics.registry, metricsToken))] : []),
  ];
}

function serveMetrics(registry: Registry, token: string): Route["handle"] {
  collectDefaultMetrics({ register: registry });
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return async ({ headers }, response) => {
    const given = /^bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
    if (timingSafeEqual(digest(given), digest(token))) {
      reply(response, 200, await registry.metrics(), { "content-type": registry.contentType });
    } else {
      reply(response, 401, "Send ORDERGATE_METRICS_TOKEN as a bearer token.\n", { "www-authenticate": "Bearer" });
    }
  };
}
