import type { PolicyFacts } from "./facts.ts";
import type { Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Place } from "./order-places.ts";
/** The errors of the policy that the pull request proposes, or `undefined` when it leaves the policy alone. */
export declare function proposedErrors(inquiry: Inquiry): Finding[] | undefined;
/** The errors of the policy in force. Their lines are not this branch's, so they name the file and annotate nothing. */
export declare function standingErrors({ errors, location, source }: PolicyFacts): Finding[];
/** Whether the pull request does nothing but write or delete this repository's policy, with or without an order for that. */
export declare function onlyWritesPolicy({ facts: { pull, policy, repository } }: Inquiry, places: Place[]): boolean;
