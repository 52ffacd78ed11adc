import { blobOf, BRANCH, FORGE, ORDER, situation as s, World } from "./world.ts";

const MISSING = "waiting review-verdict-missing";
const UNSIGNED = "refused order-unsigned";
const INHERITED = "refused order-inherited";
const TWO = "order: { coordinators: [cora, ravi] }";
const SELF_SIGN = "order: { coordinators: [cora], self-sign: true }";
const BOT = "helper[bot]";
const LATER = { "cap-usd": 2 };
const COORDINATED = "order: { coordinators: [cora] }";
const SIGNED = { author: "cora", signer: "cora" };

/** A coordinator commits the order, and the agent does the work. */
function coordinated(w, keys = {}, authorship = SIGNED, policy = COORDINATED) {
  w.asWritten()
    .create(policy)
    .commit(BRANCH, { [ORDER]: w.order(keys) }, authorship);
  return w.open(null);
}

/** The agent commits the order itself. */
const unsigned = (w, keys, options, policy = COORDINATED) => w.asWritten().under(policy, keys, options);

/** A coordinator signs the order in a commit or in a review, after it is written. */
const SIGNS = {
  commit: (w, pull, keys, by = "cora") => w.reissue(pull, keys, { author: by, signer: by }),
  review(w, pull, keys, by = "cora") {
    w.reissue(pull, keys);
    return w.sign(pull, keys, by);
  },
};
const KINDS = Object.keys(SIGNS);
const PAIRS = KINDS.flatMap((first) => KINDS.map((second) => [first, second]));

/** The first order and a later one are both signed, and the agent goes back to the first. */
function replaced(w, first, second) {
  const pull = unsigned(w, null);
  SIGNS[first](w, pull, {});
  const later = SIGNS[second](w, pull, LATER);
  w.reissue(pull, {});
  return { pull, later };
}

function byBot(w, policy) {
  w.asWritten()
    .create(policy)
    .commit(BRANCH, { [ORDER]: w.order() }, { author: BOT, coAuthors: ["cora"] });
  return w.repo.open(BRANCH, { author: BOT });
}

/** The branch is used again, from this commit. */
function again(w, commit) {
  w.repo.push(BRANCH, commit);
  return w.open(null, { files: { "more.txt": "more\n" } });
}

export const signatures = [
  s("a coordinator signed the order", "passed", (w) => coordinated(w), { says: ["ordered by cora"] }),
  s("the forge signed it for a coordinator", "passed", (w) => coordinated(w, {}, { author: "cora", signer: FORGE })),
  s(
    "a coordinating team's member signed it",
    "passed",
    (w) => coordinated(w, {}, SIGNED, 'order: { coordinators: ["@acme/leads"] }') && w.team("leads", ["cora"]),
    { teams: true },
  ),
  s("the coordinating team is hidden", `${UNSIGNED} team-unreadable`, (w) =>
    coordinated(w, {}, SIGNED, 'order: { coordinators: ["@acme/gone"] }'),
  ),
  s("a hidden coordinator may have replaced the signed order", "refused team-unreadable", (w) => {
    const pull = coordinated(w, {}, SIGNED, 'order: { coordinators: [cora, "@acme/gone"] }');
    w.reissue(pull, { "cap-usd": 1 }, { author: "rita", signer: "rita" });
    w.reissue(pull, {});
  }),
  s("an unsigned commit in a coordinator's name", UNSIGNED, (w) => coordinated(w, {}, { author: "cora" })),
  s("a coordinator's signature that doesn't verify", UNSIGNED, (w) =>
    coordinated(w, {}, { ...SIGNED, validSignature: false }),
  ),
  s("the agent signs a commit in a coordinator's name", UNSIGNED, (w) =>
    coordinated(w, {}, { author: "cora", signer: "agent" }),
  ),
  s("the forge signed it for the agent", UNSIGNED, (w) => coordinated(w, {}, { author: "agent", signer: FORGE })),
  s("the agent edits a signed order", UNSIGNED, (w) => w.reissue(coordinated(w), { "cap-usd": 40 })),
  s("a coordinator signs a later commit that leaves the order alone", UNSIGNED, (w) =>
    w.under(COORDINATED).commit({ "x.txt": "x" }, SIGNED),
  ),
  s("a coordinator signs a merge that changes the order", UNSIGNED, (w) => {
    const pull = w.under(COORDINATED);
    w.moveBase();
    pull.updateBranch({ by: "cora", signer: "cora", edit: { [ORDER]: w.order({ wall: "2h" }) } });
  }),
  s("a rebase keeps the signature", "passed", (w) => {
    const pull = coordinated(w);
    w.moveBase();
    pull.rebase();
  }),
  s(
    "a coordinator lowers the class, and the branch is rebased",
    "passed",
    (w) => {
      const pull = coordinated(w, { review: "twice" });
      w.reissue(pull, {}, SIGNED);
      w.moveBase();
      pull.rebase();
    },
    { notices: ["order-amended"] },
  ),
  ...[
    ["", MISSING, []],
    [", and is approved", "passed", ["rita"]],
  ].map(([name, answer, approvers]) =>
    s(
      `the agent force-pushes to a replaced order, its successor is lost${name}`,
      answer,
      (w) => {
        w.quirks({ beforeCommit: "null" });
        const pull = coordinated(w);
        const first = pull.head;
        w.reissue(pull, { review: "named" }, SIGNED);
        pull.push(first);
        for (const login of approvers) pull.approve(login);
      },
      { says: ["can't be fetched", "sign the present order in a review"] },
    ),
  ),
  s("a signature lowers nothing where no coordinator is set", MISSING, (w) =>
    w.reissue(w.open({ review: "named" }), {}, SIGNED),
  ),
  ...["reverts", "force-pushes"].map((how) =>
    s(`the agent ${how} to an order that a coordinator replaced`, `${UNSIGNED} review-verdict-missing`, (w) => {
      const pull = coordinated(w);
      const first = pull.head;
      w.reissue(pull, { review: "named" }, SIGNED);
      if (how === "reverts") w.reissue(pull, {});
      else pull.push(first);
    }),
  ),
  s("the agent deletes the later of two rounds that were signed at once", `${UNSIGNED} review-verdict-missing`, (w) => {
    const files = { "o/a.md": w.order(), "o/a-r2.md": w.order({ review: "named" }) };
    w.create('order: { coordinators: [cora], paths: ["o/*.md"] }').commit(BRANCH, files, SIGNED);
    w.open(null).commit({ "o/a-r2.md": null });
  }),
  s("a class that was signed again binds the author's own signature", MISSING, (w) => {
    const pull = unsigned(w, null, { author: "ravi" }, TWO);
    SIGNS.review(w, pull, { review: "twice" });
    SIGNS.review(w, pull, LATER);
    SIGNS.commit(w, pull, { review: "twice" });
    SIGNS.review(w, pull, {}, "ravi");
    pull.approve("rita");
  }),
  s("a coordinator signs two rounds at once", "passed", (w) => {
    const files = { "o/a.md": w.order({ review: "twice" }), "o/a-r2.md": w.order() };
    w.create('order: { coordinators: [cora], paths: ["o/*.md"] }').commit(BRANCH, files, SIGNED);
    w.open(null);
  }),

  s("the agent squashes an order onto its branch through a coordinator's pull request", UNSIGNED, (w) => {
    const hers = w.under(COORDINATED, null, { branch: "typo", author: "cora" });
    hers.commit({ [ORDER]: w.order() }, { author: "agent" });
    w.repo.commit(BRANCH, { "x.txt": "x" });
    hers.retarget(BRANCH, { by: "agent" });
    hers.merge({ method: "squash", by: "agent" });
    return w.repo.open(BRANCH);
  }),

  s("a coordinator signs the agent's order as it stands", "passed", (w) =>
    w.under(COORDINATED).push(w.repo.makeCommit(["main"], { [ORDER]: w.order() }, SIGNED)),
  ),
  s("a coordinator replaces the branch, and lowers the class", "passed", (w) =>
    coordinated(w, { review: "twice" }).push(w.repo.makeCommit(["main"], { [ORDER]: w.order() }, SIGNED)),
  ),
  s(
    "the agent lowers a signed class",
    `${UNSIGNED} review-verdict-missing`,
    (w) => w.reissue(coordinated(w, { review: "named" }), {}),
    {
      says: ["or have a coordinator sign the present order"],
    },
  ),
  s("an order that the forge signed has merged into another branch too", "passed", (w) => {
    const pull = coordinated(w, {}, { author: "cora", signer: FORGE });
    w.repo.push("release", "main");
    w.repo.push("backport", pull.head);
    w.repo.open("backport", { base: "release" }).merge({ method: "squash" });
  }),
  s("a hidden coordinator may have signed the order that a known one signed", "passed", (w) => {
    w.create('order: { coordinators: [cora, "@acme/gone"] }').commit(
      BRANCH,
      { [ORDER]: w.order() },
      { author: "rita", signer: "rita" },
    );
    w.open(null).push(w.repo.makeCommit(["main"], { [ORDER]: w.order() }, SIGNED));
  }),

  s("an unsigned order's refusal has the line to paste", UNSIGNED, (w) => unsigned(w), {
    says: [`\`- order: ${blobOf(new World().order())}\``],
  }),
  s("an approval is no signature", UNSIGNED, (w) => unsigned(w).approve("cora")),
  s("a comment signs", "passed", (w) => w.sign(unsigned(w)), { says: ["ordered by cora"] }),
  s("an approval signs, and is a verdict too", "passed", (w) =>
    w.sign(unsigned(w, { review: "named" }), { review: "named" }, "cora", "approved"),
  ),
  s("a signing comment is no verdict", MISSING, (w) => w.sign(unsigned(w, { review: "named" }), { review: "named" })),
  s("a request for changes signs", "refused review-verdict-rejected", (w) =>
    w.sign(unsigned(w), {}, "cora", "changes-requested"),
  ),
  ...[
    ["among other words", "passed", (blob) => `Go ahead.\r\n\r\n* Order: \`${blob.toUpperCase()}\`\r\n`],
    ["shortened", UNSIGNED, (blob) => `- order: ${blob.slice(0, 12)}`],
    ["with more after it", UNSIGNED, (blob) => `- order: ${blob}0`],
    ["quoted", UNSIGNED, (blob) => `> - order: ${blob}\n\n\`\`\`\n- order: ${blob}\n\`\`\``],
  ].map(([name, answer, body]) =>
    s(`a signature ${name}`, answer, (w) => w.comment(unsigned(w), "cora", body(blobOf(w.order())))),
  ),
  s("a review by someone who is no coordinator", UNSIGNED, (w) => w.sign(unsigned(w), {}, "rita")),
  s(
    "a review by a coordinator who can't push",
    UNSIGNED,
    (w) => w.sign(unsigned(w, {}, {}, "order: { coordinators: [sam] }"), {}, "sam"),
    {
      says: ["they can't push"],
    },
  ),
  s("a coordinating bot's review", "passed", (w) =>
    w.sign(unsigned(w, {}, {}, `order: { coordinators: ["${BOT}"] }`), {}, BOT),
  ),
  s(
    "a review by a coordinating team's member",
    "passed",
    (w) => w.sign(unsigned(w, {}, {}, 'order: { coordinators: ["@acme/leads"] }')) && w.team("leads", ["cora"]),
    { teams: true },
  ),
  s("a hidden coordinator's review may have replaced the signed order", "refused team-unreadable", (w) =>
    w.sign(coordinated(w, {}, SIGNED, 'order: { coordinators: [cora, "@acme/gone"] }'), LATER, "rita"),
  ),
  s("the agent edits an order that a review signed", UNSIGNED, (w) => w.reissue(w.sign(unsigned(w)).pull, LATER), {
    says: ["has changed since"],
  }),
  s("a review's signature outlasts a push and a rebase", "passed", (w) => {
    const { pull } = w.sign(unsigned(w));
    pull.commit({ "x.txt": "x" });
    w.moveBase();
    pull.rebase();
  }),
  s("a signing review is dismissed", UNSIGNED, (w) => w.sign(unsigned(w), {}, "cora", "approved").dismiss(), {
    says: ["was dismissed"],
  }),
  ...[
    ["cora", "passed"],
    ["agent", UNSIGNED],
  ].map(([by, answer]) =>
    s(`a signature that ${by} edits into cora's review`, answer, (w) =>
      w.comment(unsigned(w), "cora", "Looking.").edit(`- order: ${blobOf(w.order())}`, { by }),
    ),
  ),
  s("a signer takes the line out", UNSIGNED, (w) => w.sign(unsigned(w)).edit("On second thoughts, no.")),
  s("an edit of another review leaves the only version signed", "passed", (w) =>
    w.comment(w.sign(unsigned(w)).pull, "cora", "Nit.").edit("Done.", { by: "agent" }),
  ),

  ...PAIRS.flatMap(([first, second]) => [
    s(`a ${second} replaces the order that a ${first} signed`, "passed", (w) =>
      w.reissue(replaced(w, first, second).pull, LATER),
    ),
    s(`the agent goes back from a ${second}'s order to a ${first}'s`, UNSIGNED, (w) => replaced(w, first, second), {
      says: ["was retired when"],
    }),
    s(`a coordinator goes back from a ${second}'s order to a ${first}'s`, "passed", (w) =>
      w.sign(replaced(w, first, second).pull),
    ),
    s(`a ${second} lowers the class that a ${first} signed`, "passed", (w) => {
      const pull = unsigned(w, null);
      SIGNS[first](w, pull, { review: "twice" });
      SIGNS[second](w, pull, {});
    }),
  ]),
  ...KINDS.flatMap((first) => [
    s(`a dismissal doesn't revive the ${first} that was retired`, UNSIGNED, (w) => {
      const pull = unsigned(w, null);
      SIGNS[first](w, pull, {});
      w.reissue(pull, LATER);
      w.sign(pull, LATER, "cora", "approved").dismiss({ by: "agent" });
      w.reissue(pull, {});
    }),
    s(
      `an edit doesn't revive the ${first} that was retired`,
      UNSIGNED,
      (w) => replaced(w, first, "review").later.edit("Fine.", { by: "agent" }),
      {
        says: ["another account edited"],
      },
    ),
  ]),
  s("a commit that was signed before a review, and pushed after it", UNSIGNED, (w) => {
    const pull = unsigned(w, LATER);
    const old = w.repo.makeCommit([pull.head], { [ORDER]: w.order() }, SIGNED);
    pull.commit({ "x.txt": "x" });
    w.sign(pull, LATER);
    pull.push(old);
  }),
  ...["force-pushes", "merges"].map((how) =>
    s(
      `the agent ${how} a signed commit that was replaced before the pull request opened`,
      `${UNSIGNED} review-verdict-missing`,
      (w) => {
        const old = w
          .asWritten()
          .create(COORDINATED)
          .commit("draft", { [ORDER]: w.order() }, SIGNED);
        w.repo.commit(BRANCH, { [ORDER]: w.order({ review: "named" }) }, SIGNED);
        const pull = w.open(null);
        pull.push(how === "merges" ? w.repo.makeCommit([old, pull.head], {}) : old);
      },
    ),
  ),
  s("a commit and a review sign two orders in one second", UNSIGNED, (w) => {
    const pull = unsigned(w, LATER);
    w.inOneSecond(() => {
      SIGNS.commit(w, pull, {});
      w.sign(pull, LATER);
    });
  }),
  s("a review releases an unsigned version", "passed", (w) => SIGNS.review(w, unsigned(w, { review: "twice" }), {})),
  ...[
    ["before", MISSING],
    ["after", "passed"],
  ].map(([when, answer]) =>
    s(`a review signs ${when} a stricter version comes and goes`, answer, (w) => {
      const pull = unsigned(w);
      if (when === "before") w.sign(pull);
      w.reissue(pull, { review: "named" });
      w.reissue(pull, {});
      if (when === "after") w.sign(pull);
    }),
  ),
  ...[
    ["before", MISSING],
    ["after", "passed"],
  ].map(([when, answer]) =>
    s(`a review signs ${when} a head is lost`, answer, (w) => {
      w.quirks({ beforeCommit: "null" });
      const pull = unsigned(w);
      if (when === "before") w.sign(pull);
      pull.amend({ "x.txt": "x" });
      if (when === "after") w.sign(pull);
    }),
  ),

  ...KINDS.flatMap((kind) => {
    const own = (w, policy, keys = null) => {
      const pull = unsigned(w, keys, { author: "cora" }, policy);
      SIGNS[kind](w, pull, {});
      return pull;
    };
    return [
      s(`the author's own ${kind} is no second party's`, MISSING, (w) => own(w), {
        says: ["who signed the order, opened this pull request"],
      }),
      s(`the author's own ${kind}, and a verdict`, "passed", (w) => own(w).approve("rita")),
      s(`the author's own ${kind}, and another coordinator's review`, "passed", (w) => w.sign(own(w, TWO), {}, "ravi")),
      s(`a lone owner's own ${kind}`, "passed", (w) => own(w, SELF_SIGN)),
      s(`the author's own ${kind} lowers no class`, MISSING, (w) =>
        own(w, COORDINATED, { review: "twice" }).approve("rita"),
      ),
      s(`a lone owner's own ${kind} lowers the class`, "passed", (w) => own(w, SELF_SIGN, { review: "twice" })),
    ];
  }),
  s("whoever asked a bot for the work signs", MISSING, (w) => w.sign(byBot(w, TWO)), { says: ["asked for this work"] }),
  s("another coordinator signs a bot's work", "passed", (w) => w.sign(byBot(w, TWO), {}, "ravi")),
  s("a lone owner signs the work that they asked a bot for", "passed", (w) => w.sign(byBot(w, SELF_SIGN))),

  ...[
    ["a merged pull request's order is used again", INHERITED, {}],
    ["a merged pull request's branch is used again, with a new order", "passed", LATER],
  ].map(([name, answer, keys]) =>
    s(name, answer, (w) => {
      w.open().merge({ method: "squash", deleteBranch: true });
      w.moveBase({ [ORDER]: null });
      return w.open(keys, { files: { "more.txt": "more\n" } });
    }),
  ),
  s("a merged pull request's * match is used again, under another name", INHERITED, (w) => {
    w.under('order: { paths: ["o/*.md"] }', {}, { path: "o/a.md" }).merge({ deleteBranch: true });
    return w.open({}, { path: "o/b.md", files: { "more.txt": "more\n" } });
  }),
  s("a signed first round is used again, after the second has merged", INHERITED, (w) => {
    const pull = coordinated(w);
    const first = pull.head;
    SIGNS.commit(w, pull, LATER);
    pull.merge({ method: "squash", deleteBranch: true });
    return again(w, first);
  }),
  s("a closed pull request's signed order is used again", "passed", (w) => {
    const pull = coordinated(w);
    pull.close();
    return again(w, pull.head);
  }),
  s("a closed pull request's signing review stays there", UNSIGNED, (w) => {
    const { pull } = w.sign(unsigned(w));
    pull.close();
    return again(w, pull.head);
  }),
  ...KINDS.map((kind) =>
    s(
      `a new pull request doesn't revive what a ${kind} retired`,
      UNSIGNED,
      (w) => {
        const pull = coordinated(w);
        const first = pull.head;
        SIGNS[kind](w, pull, LATER);
        pull.close();
        return again(w, first);
      },
      { says: ["signed another version in"] },
    ),
  ),
];
