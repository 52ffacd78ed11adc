import type { Routes } from "./call.ts";
import { administration } from "./routes/administration.ts";
import { apps } from "./routes/apps.ts";
import { checks } from "./routes/checks.ts";
import { commits } from "./routes/commits.ts";
import { drafts } from "./routes/drafts.ts";
import { environmentRoutes } from "./routes/environments.ts";
import { gitDatabase } from "./routes/git-database.ts";
import { manifests } from "./routes/manifests.ts";
import { merging } from "./routes/merging.ts";
import { pulls } from "./routes/pulls.ts";
import { repositories } from "./routes/repositories.ts";

/** Of two files that serve one path, the later wins. */
export const ROUTES: Routes[] = [
  // One line for each file.
  apps,
  repositories,
  administration,
  environmentRoutes,
  gitDatabase,
  manifests,
  commits,
  checks,
  pulls,
  merging,
  drafts,
];
