import { reportGap } from "../http/gap.ts";
import { Reply } from "../http/reply.ts";
import type { LoggedRequest } from "../http/request-log.ts";
import type { Token } from "../model/token.ts";
import type { StandIn } from "../stand-in.ts";
import { ROUTES } from "./routes.ts";

const table = ROUTES.toReversed()
  .flatMap((routes) => Object.entries(routes))
  .map(([template, handler]) => {
    const source = template.replace(/\{(\w+)\+\}/g, "(?<$1>.+)").replace(/\{(\w+)\}/g, "(?<$1>[^/]+)");
    return { pattern: new RegExp(`^${source}$`), handler };
  });

export function route(github: StandIn, token: Token, { method, path, query, body }: LoggedRequest, url: URL): Reply {
  const line = `${method} ${path}`;
  for (const { pattern, handler } of table) {
    const match = pattern.exec(line);
    if (!match) continue;
    const param = (name: string): string => decodeURIComponent(match.groups?.[name] ?? "");
    const result = handler({ github, token, url, query, body, param });
    return result instanceof Reply ? result : new Reply(200, result);
  }
  // A 404 would pass for an answer.
  return new Reply(501, { message: reportGap(`there is no route for ${line}.`) });
}
