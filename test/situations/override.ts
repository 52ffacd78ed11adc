import { situation as s } from "./world.ts";

const OVERRIDERS = 'review: { override: [cora, sam, "judge[bot]"] }';
const body = "Production is down.\n\n- override: hotfix for the outage";
const HELD = "refused order-missing";

const overridden = (w, by = "cora", text = body, options) => w.comment(w.under(OVERRIDERS, null, options), by, text);

export const override = [
  s("an override", "overridden", (w) => overridden(w), {
    says: ["Overridden by cora", "hotfix for the outage", "order-missing"],
  }),
  s("an override on one's own pull request", "overridden", (w) => overridden(w, "cora", body, { author: "cora" })),
  s("an override of a rejection", "overridden", (w) => overridden(w).pull.requestChanges("rita"), {
    says: ["review-verdict-rejected"],
  }),
  s("an override with nothing to overrule", "passed", (w) => w.comment(w.under(OVERRIDERS), "cora", body)),
  s(
    "an override by a team's member",
    "overridden",
    (w) => {
      w.comment(w.under('review: { override: ["@acme/leads"] }', null), "cora", body);
      w.team("leads", ["cora"]);
    },
    { teams: true },
  ),
  s("an override that rests on a hidden team", `${HELD} team-unreadable`, (w) =>
    w.comment(w.under('review: { override: ["@acme/gone"] }', null), "cora", body),
  ),
  s("an override where policy lists nobody", HELD, (w) => w.comment(w.open(null), "cora", body)),
  s("an override by someone who isn't listed", HELD, (w) => overridden(w, "rita")),
  s("an override by someone who can't push", HELD, (w) => overridden(w, "sam")),
  s("an override by a bot", HELD, (w) => overridden(w, "judge[bot]")),
  s("an override with no reason", HELD, (w) => overridden(w, "cora", "- override:")),
  s("an override that is quoted", HELD, (w) =>
    overridden(w, "cora", "> - override: a\n\n```\n- override: b\n```\n<!--\n- override: c\n-->"),
  ),
  s("an override that its author edited in", "overridden", (w) =>
    overridden(w, "cora", "Looking.").edit(body, { by: "cora" }),
  ),
  s("an override that someone else edited in", HELD, (w) =>
    overridden(w, "cora", "Looking.").edit(body, { by: "agent" }),
  ),
  s("an override that someone else edited, and then its author", HELD, (w) => {
    const review = overridden(w, "cora", "Looking.");
    review.edit(body, { by: "agent" });
    review.edit(`${body}.`, { by: "cora" });
  }),
  s("an override that was dismissed", HELD, (w) => w.under(OVERRIDERS, null).approve("cora", { body }).dismiss()),
  s("an override that its author takes back", `${HELD} review-verdict-rejected`, (w) =>
    overridden(w).pull.requestChanges("cora"),
  ),
  s("a push after an override", HELD, (w) => overridden(w).pull.commit({ "x.txt": "x" })),
  s("a clean rebase moves an override to the new head", HELD, (w) => {
    w.quirks({ moveReviews: true });
    const { pull } = overridden(w);
    w.moveBase();
    pull.rebase();
  }),
  s("a change of target after an override", HELD, (w) => {
    w.create(OVERRIDERS).commit("side", { "x.txt": "x" });
    w.comment(w.open(null, { base: "side" }), "cora", body).pull.retarget("main");
  }),

  ...[
    ["before", "overridden"],
    ["in the second of", HELD],
    ["after", HELD],
  ].map(([when, answer]) =>
    s(`a change of target that keeps the patch, ${when} an override`, answer, (w) => {
      w.create(OVERRIDERS).push("side", "main");
      const pull = w.open(null, { base: "side" });
      const overrule = () => w.comment(pull, "cora", body);
      if (when === "after") overrule();
      w.inOneSecond(() => {
        pull.retarget("main");
        if (when === "in the second of") overrule();
      });
      if (when === "before") overrule();
    }),
  ),
  s("an override by a deleted account", HELD, (w) => overridden(w, null)),
  s(
    "an override after an empty one",
    "overridden",
    (w) => overridden(w, "cora", `- override:\n- note: later\n\n${body}`),
    {
      says: ["hotfix for the outage"],
    },
  ),
  s("an override after its author's own rejection", "overridden", (w) =>
    w.comment(w.under(OVERRIDERS, null).requestChanges("cora").pull, "cora", body),
  ),
  s("a comment after an override", "overridden", (w) => w.comment(overridden(w).pull, "cora")),
];
