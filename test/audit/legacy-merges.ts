export const LEGACY_POLICY = "order:\n  exempt: [ann]\nreview:\n  override: [maintainer]\n";

/** Pull requests, by branch, for which `legacy-results.json` has what release 0.1.1 posted and what its audit said. */
export const LEGACY_MERGES = {
  unsigned: ({ open }) => open("unsigned"),
  approved({ open }) {
    const pull = open("approved", { review: "twice" });
    for (const login of ["rita", "maintainer", "stranger"]) pull.approve(login);
    return pull;
  },
  conditions({ open }) {
    const pull = open("conditions", { review: "named" });
    pull.review("rita", "APPROVED", { body: "- verdict: accept-with-conditions\n- conditions: add a test" });
    return pull;
  },
  exempt: ({ repo }) => repo.open("exempt", { author: "ann", files: { lock: "2" } }),
  overridden({ open }) {
    const pull = open("overridden", { review: "named" });
    pull.review("maintainer", "COMMENTED", { body: "- override: the site is down" });
    return pull;
  },
  waiting: ({ open }) => open("waiting", { review: "named" }),
  refused: ({ repo }) => repo.open("refused", { files: { bare: "1" } }),
};
