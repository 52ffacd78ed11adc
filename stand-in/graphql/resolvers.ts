import type { Resolvers } from "./resolver.ts";
import { accounts } from "./resolvers/accounts.ts";
import { checks } from "./resolvers/checks.ts";
import { drafts } from "./resolvers/drafts.ts";
import { gitObjects } from "./resolvers/git-objects.ts";
import { mergeQueues } from "./resolvers/merge-queues.ts";
import { protection } from "./resolvers/protection.ts";
import { merging } from "./resolvers/merging.ts";
import { pulls } from "./resolvers/pulls.ts";
import { repositories } from "./resolvers/repositories.ts";
import { reviews } from "./resolvers/reviews.ts";
import { root } from "./resolvers/root.ts";

/** Of two resolvers for one field, the later wins. */
export const RESOLVERS: Resolvers[] = [
  // One line for each file.
  root,
  accounts,
  repositories,
  protection,
  gitObjects,
  checks,
  pulls,
  reviews,
  mergeQueues,
  merging,
  drafts,
];
