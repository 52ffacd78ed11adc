import { createHash, timingSafeEqual } from "node:crypto";
import { collectDefaultMetrics, type Registry } from "prom-client";
import { reply, type Route } from "./route.ts";

/** Without a token there is no such route. */
export function metricsRoutes(registry: Registry, token: string | undefined): Route[] {
  if (!token) return [];
  collectDefaultMetrics({ register: registry });
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  const handle: Route["handle"] = async ({ headers }, response) => {
    const given = /^bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
    if (timingSafeEqual(digest(given), digest(token))) {
      reply(response, 200, await registry.metrics(), { "content-type": registry.contentType });
    } else {
      reply(response, 401, "Send ORDERGATE_METRICS_TOKEN as a bearer token.\n", { "www-authenticate": "Bearer" });
    }
  };
  return [{ method: "GET", path: "/metrics", handle }];
}
