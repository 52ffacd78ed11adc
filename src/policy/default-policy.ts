import type { Policy } from "../model/policy.ts";

export const DEFAULT_POLICY: Policy = {
  order: {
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
    override: [],
  },
  limits: {},
  title: "ignore",
};
