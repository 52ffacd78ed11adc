import { reply, type Route } from "./route.ts";

/** Neither depends on GitHub: its outage is no reason to restart the App or to turn deliveries away. */
export function healthRoutes(unready: () => string | undefined): Route[] {
  return [
    { method: "GET", path: /^\/(?:healthz|ping)$/, handle: (_request, response) => reply(response, 200, "ok\n") },
    {
      method: "GET",
      path: "/readyz",
      handle(_request, response) {
        const cause = unready();
        reply(response, cause ? 503 : 200, `${cause ?? "ok"}\n`);
      },
    },
  ];
}
