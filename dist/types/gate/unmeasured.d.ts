import type { Decision } from "./decision.ts";
import type { Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
/** A refusal for whatever stopped a rule, since a rule that was skipped would look just like one that passed. */
export declare function unmeasured({ needs, unreadable, unknowable, facts }: Inquiry): Finding[];
export declare function teamUnreadable({ hiddenTeams }: Inquiry): Finding[];
/** The decision for a pull request of which nothing could be read. */
export declare function unreadDecision(pull: Decision["pull"], cause: string): Decision;
