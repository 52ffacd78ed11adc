import { EXIT, type Subcommand } from "../subcommand.ts";

export const serve: Subcommand = {
  description:
    "Run the gate as a server. It needs WEBHOOK_SECRET and, for a GitHub App, APP_ID with PRIVATE_KEY or " +
    "PRIVATE_KEY_PATH or, for Gitea, GITEA_URL and GITEA_TOKEN. It reads them from the environment or ./.env, and " +
    "logs JSON lines. docs/app.md lists the other settings.",
  examples: ["ordergate serve", "HOST=0.0.0.0 PORT=8080 ORDERGATE_REDIS_URL=redis://localhost:6379 ordergate serve"],
  configure: (command) => command,
  async run() {
    await (await import("../../server/serve.ts")).serve();
    process.exit(EXIT.passed);
  },
};
