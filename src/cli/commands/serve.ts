import { EXIT } from "../exit-code.ts";
import type { Subcommand } from "../subcommand.ts";

export const serve: Subcommand = {
  description:
    "Run the GitHub App. It needs APP_ID, WEBHOOK_SECRET, and PRIVATE_KEY or PRIVATE_KEY_PATH, from the environment " +
    "or ./.env, and logs JSON lines. docs/app.md lists the other settings.",
  examples: ["ordergate serve", "HOST=0.0.0.0 PORT=8080 ORDERGATE_REDIS_URL=redis://localhost:6379 ordergate serve"],
  configure: (command) => command,
  async run() {
    await (await import("../../server/serve.ts")).serve();
    process.exit(EXIT.passed);
  },
};
