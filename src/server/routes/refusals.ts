import { renderRefusalsPage } from "../../report/refusals-page.ts";
import { reply, type Route } from "./route.ts";

export const REFUSALS_PATH = "/refusals";

/** The page that checks link to. */
export function refusalsRoute(): Route {
  const headers = {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
    "cache-control": "public, max-age=3600",
  };
  let page: string | undefined;
  return {
    method: "GET",
    path: REFUSALS_PATH,
    handle: (_request, response) => reply(response, 200, (page ??= renderRefusalsPage()), headers),
  };
}
