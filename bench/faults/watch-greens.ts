import type { LoggedRequest } from "../../stand-in/http/request-log.ts";
import type { StandIn } from "../../stand-in/stand-in.ts";
import type { Story } from "./story.ts";

export interface Greens {
  posted: number;
  /** The commits that were sent a green though the newest read of them did not earn one, or had been used for a write. */
  untrue: string[];
  /** To be called as each request arrives. */
  onArrival(request: LoggedRequest): void;
}

/** Notes the right answer at the instant of each read of a pull request, and holds each green write to it. */
export function watchGreens(github: StandIn, stories: Story[]): Greens {
  const earned = new Set<string>();
  const isPullRead = ({ body, cost }: LoggedRequest): boolean =>
    cost !== undefined && /^query Pull\b/.test(String(body.query));
  github.faults.pause(isPullRead, "after", ({ body }) => {
    const named = new Set(Object.values(body.variables as object));
    const story = stories.find(({ pull, repo }) => pull && named.has(repo.owner.login) && named.has(pull.head.oid));
    const head = story?.pull?.head.oid ?? "";
    if (story?.conclusion === "success") earned.add(head);
    else earned.delete(head);
  });

  return {
    posted: 0,
    untrue: [],
    onArrival({ kind, body }) {
      if (kind !== "write" || body.conclusion !== "success") return;
      this.posted++;
      if (!earned.delete(String(body.head_sha))) this.untrue.push(String(body.head_sha));
    },
  };
}
