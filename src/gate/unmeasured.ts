import type { Decision } from "../model/decision.ts";
import { named, type Finding } from "../model/finding.ts";
import type { Inquiry } from "./inquiry.ts";

function forgeUnreadable(cause: string): Finding {
  return {
    code: "forge-unreadable",
    message: `Something that the answer depends on could not be read: ${cause.replace(/\.$/, "")}.`,
    next: "try again: the App does so by itself, and the Action when it is run again. If it lasts, check the token's permissions.",
  };
}

function unknownOffline(cause: string): Finding {
  return {
    code: "unknown-offline",
    message: `Something that the answer depends on can't be known in this checkout: ${cause.replace(/\.$/, "")}.`,
    next: `fetch the whole history, or push and run "ordergate check" with the pull request's number.`,
  };
}

/** A refusal for whatever stopped a rule, since a rule that was skipped would look just like one that passed. */
export function unmeasured({ gaps: { needs, unreadable, unknowable }, isOffline }: Inquiry): Finding[] {
  return [
    ...[...unreadable].map(forgeUnreadable),
    ...[...unknowable].map(isOffline ? unknownOffline : forgeUnreadable),
    ...(needs.size > 0 ? [forgeUnreadable("some questions have not been put to the forge")] : []),
  ];
}

export function teamUnreadable({ gaps, conventions }: Inquiry): Finding {
  return {
    code: "team-unreadable",
    message: `The answer depends on who is in ${named([...gaps.hiddenTeams])}, which doesn't exist or can't be seen with this token.`,
    next: `check the team's name, and that ${conventions.teamAccess}.`,
  };
}

/** The decision for a pull request of which nothing could be read. */
export function unreadDecision(pull: Decision["pull"], cause: string): Decision {
  return {
    state: "refused",
    mode: "enforce",
    pull,
    refusals: [forgeUnreadable(cause)],
    notices: [],
    owed: { count: 0, because: [] },
    verdicts: [],
    unsettled: true,
  };
}
