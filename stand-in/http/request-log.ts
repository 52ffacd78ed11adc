import type { Token } from "../model/token.ts";

export interface LoggedRequest {
  method: string;
  /** Without `/api/v3` or the query string. GraphQL's is always `/graphql`. */
  path: string;
  query: URLSearchParams;
  /** Names are in lower case. */
  headers: Record<string, string | string[] | undefined>;
  body: Record<string, unknown>;
  /** "auth" is a request for an installation's token. A GraphQL query is a "read". */
  kind: "read" | "write" | "auth";
  token?: Token;
  /** `performance.now()` on arrival. */
  startedAt: number;
  /** These are set with the answer. `cost`, `nodeCount` and `errors` are GraphQL's. */
  endedAt?: number;
  status?: number;
  cost?: number;
  nodeCount?: number;
  errors?: { type?: string; message: string }[];
}

/** A text is looked for in "METHOD /path", unless it is a kind. */
export type Matcher = string | RegExp | ((request: LoggedRequest) => unknown);

export function matches(matcher: Matcher, request: LoggedRequest): boolean {
  if (typeof matcher === "function") return Boolean(matcher(request));
  const line = `${request.method} ${request.path}`;
  if (typeof matcher !== "string") return matcher.test(line);
  return ["read", "write", "auth"].includes(matcher) ? request.kind === matcher : line.includes(matcher);
}

export class RequestLog {
  /** In order of arrival. */
  readonly requests: LoggedRequest[] = [];
  /** Each is called when a request has been answered. */
  readonly listeners = new Set<(request: LoggedRequest) => void>();

  filter(matcher: Matcher = ({ kind }) => kind !== "auth"): LoggedRequest[] {
    return this.requests.filter((request) => matches(matcher, request));
  }

  count(matcher?: Matcher): number {
    return this.filter(matcher).length;
  }

  clear(): void {
    this.requests.length = 0;
  }

  async until<T>(condition: () => T, timeoutMs = 20_000): Promise<NonNullable<T>> {
    const deadline = performance.now() + timeoutMs;
    for (;;) {
      const value = condition();
      if (value) return value;
      if (performance.now() > deadline) {
        const last = this.requests.slice(-8).map(({ method, path, status, errors = [] }) => {
          return `\n  ${method} ${path} ${status} ${errors.map(({ message }) => message).join(" ")}`;
        });
        throw new Error(`Timed out waiting for ${condition.toString()}. The last requests:${last.join("")}`);
      }
      await this.nextAnswer(25);
    }
  }

  private nextAnswer(atMostMs: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.listeners.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, atMostMs);
      this.listeners.add(wake);
    });
  }
}
