import type { Policy } from "../model/policy.ts";

/** The prefixes that hosted agents give their branches. */
const AGENT_BRANCHES = [
  "claude/**",
  "codex/**",
  "copilot/**",
  "cursor/**",
  "devin/**",
  "jules/**",
  "openhands/**",
  "openhands-fix-issue-*",
];

/**
 * What agents write in a commit message or a pull request's body. A co-author goes by address, since the name varies
 * with the model. Copilot's other addresses are left out: one accepted completion or suggestion adds them.
 */
const AGENT_TRAILERS = [
  "noreply@anthropic.com",
  "Generated with [Claude Code]",
  "Claude-Session:",
  "noreply@openai.com",
  "Generated with [Codex]",
  "chatgpt.com/codex/tasks/",
  "198982749+Copilot@",
  "223556219+Copilot@",
  "Agent-Logs-Url:",
  "cursoragent@cursor.com",
  "Made-with: Cursor",
  "devin-ai-integration[bot]",
  "app.devin.ai/sessions/",
  "google-labs-jules[bot]",
  "jules.google.com/task/",
  "aider@aider.chat",
  "noreply@aider.chat",
  "openhands@all-hands.dev",
  "amp@ampcode.com",
  "Amp-Thread-ID:",
];

const TESTS = [
  "**/{test,tests,Tests,__tests__,spec,e2e}/**",
  "**/*.{test,spec}.*",
  "**/*_{test,spec}.*",
  "**/test_*.py",
  "**/*{Test,Tests}.*",
];

export const DEFAULT_POLICY: Policy = {
  mode: "enforce",
  order: {
    from: "everyone",
    agents: { accounts: [], branches: AGENT_BRANCHES, trailers: AGENT_TRAILERS },
    paths: [".orders/{branch}.md", "_MASTER_ORDER.md"],
    require: ["cap-usd", "wall"],
    "repo-names": [],
    exempt: [],
    coordinators: [],
    "self-sign": false,
  },
  review: {
    reviewers: [],
    minimum: 0,
    unsigned: 1,
    classes: { named: 1, twice: 2, "master-verify-only": 0, none: 0 },
    paths: [],
    tests: TESTS,
    override: [],
    request: true,
  },
  limits: {},
  title: "ignore",
};
