import type { Routes } from "./call.ts";
import { apps } from "./routes/apps.ts";
import { checks } from "./routes/checks.ts";
import { commits } from "./routes/commits.ts";
import { pulls } from "./routes/pulls.ts";
import { repositories } from "./routes/repositories.ts";

/** Of two files that serve one path, the later wins. */
export const ROUTES: Routes[] = [
  // One line for each file.
  apps,
  repositories,
  commits,
  checks,
  pulls,
];
