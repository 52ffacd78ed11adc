import { primaryLimit, secondaryLimit } from "./rate-limits.ts";
import { Reply } from "./reply.ts";
import { type LoggedRequest, type Matcher, matches } from "./request-log.ts";

export interface Fault {
  /** 502 unless given. */
  status?: number;
  message?: string;
  /** Answers as a rate limit does, in place of `status`. */
  limit?: "primary" | "secondary";
  /** GraphQL reports the secondary limit with status 200, and names a time only if `retryAfter` is given. */
  inBody?: boolean;
  /** Seconds until that limit lifts; 1 unless given. */
  retryAfter?: number;
  /** The request takes effect, and only its answer is lost. */
  after?: boolean;
  /** Every matching request unless given. */
  times?: number;
}

type Pause = (request: LoggedRequest) => unknown;

export class Faults {
  private readonly faults = new Set<{ matcher: Matcher; fault: Fault; left: number }>();
  private readonly pauses = new Set<{ matcher: Matcher; when: "before" | "after"; run: Pause }>();

  add(matcher: Matcher, fault: Fault): () => void {
    const entry = { matcher, fault, left: fault.times ?? Infinity };
    this.faults.add(entry);
    return () => void this.faults.delete(entry);
  }

  /** Runs and awaits `run` just before or after each matching request takes effect. Returns what ends that. */
  pause(matcher: Matcher, when: "before" | "after", run: Pause): () => void {
    const entry = { matcher, when, run };
    this.pauses.add(entry);
    return () => void this.pauses.delete(entry);
  }

  clear(): void {
    this.faults.clear();
    this.pauses.clear();
  }

  async wait(when: "before" | "after", request: LoggedRequest): Promise<void> {
    for (const pause of this.pauses)
      if (pause.when === when && matches(pause.matcher, request)) await pause.run(request);
  }

  take(request: LoggedRequest): Fault | undefined {
    const entry = [...this.faults].find(({ matcher, left }) => left > 0 && matches(matcher, request));
    if (entry) entry.left--;
    return entry?.fault;
  }
}

export function faultReply(fault: Fault, request: LoggedRequest): Reply {
  const { status = 502, message = "Server Error", limit, retryAfter = 1 } = fault;
  if (limit === "secondary" && fault.inBody) {
    const { body, headers } = secondaryLimit(retryAfter);
    return new Reply(200, { errors: [body] }, fault.retryAfter ? headers : {});
  }
  if (limit === "secondary") return secondaryLimit(retryAfter);
  if (limit === "primary")
    return primaryLimit(request, { limit: 5000, used: 5000, resetAt: Date.now() + retryAfter * 1000 });
  return new Reply(status, { message });
}
