import { isDenial, PAGE_INFO, query, queryField, wholeList, type Page } from "../../api/query.ts";
import { rest, unlessHidden } from "../../api/rest.ts";
import { onPull, variable } from "../../api/selection.ts";
import type { Answerers } from "../fact-source.ts";
import { ACTOR_FIELDS, loginOf, type ActorNode } from "../../graphql/account.ts";

/** Questions about people. */
export const ACCOUNT_ANSWERS: Answerers<"team" | "can-push" | "account-exists" | "editors" | "team-requests"> = {
  async team({ connection }, { team }) {
    const [organization, slug] = team.split("/");
    type Reply = { organization: { team: { members: Page<{ login: string }> } | null } | null };
    const members = await wholeList(async (range) => {
      const selection = `organization(login: ${variable(organization)}) { team(slug: ${variable(slug)}) {
        members(${range}, membership: ALL) { ${PAGE_INFO} nodes { login } } } }`;
      return (await query<Reply>(connection, "Team", selection, isDenial)).organization?.team?.members;
    });
    return members ? { known: members.map(({ login }) => login) } : { unknowable: `the team ${team} can't be seen` };
  },

  async "can-push"({ connection }, { login: username }) {
    const request = rest(connection, "GET /collaborators/{username}/permission", { username });
    const permission = unlessHidden(request, [404]).then((reply) => reply?.permission ?? "none");
    const level = await unlessHidden(permission, [403]);
    return level
      ? { known: level === "admin" || level === "write" }
      : { unknowable: "this token can't see who can push" };
  },

  async "account-exists"({ connection: { octokit } }, { login: username }) {
    const reply = await unlessHidden(octokit.request("GET /users/{username}", { username }), [404]);
    return { known: !!reply && reply.data.type !== "Organization" };
  },

  async "team-requests"({ connection }, { number = 0 }) {
    type Event = { createdAt: string; requestedReviewer: { combinedSlug?: string } | null };
    const fields = `timelineItems(last: 100, itemTypes: [REVIEW_REQUESTED_EVENT]) { nodes {
      ... on ReviewRequestedEvent { createdAt requestedReviewer { ... on Team { combinedSlug } } } } }`;
    const read = queryField<{ timelineItems: Page<Event> }>(connection, "TeamRequests", onPull(number, fields));
    // A request whose team has no name here is taken to be any team's, so a failure only keeps one from being made.
    const events = (await read.catch(() => null))?.timelineItems.nodes;
    if (!events) return { unknowable: "the teams that were asked to review can't be seen" };
    return {
      known: events.flatMap(({ createdAt, requestedReviewer: who }) =>
        who && !who.combinedSlug ? [] : [{ at: Date.parse(createdAt), of: who?.combinedSlug }],
      ),
    };
  },

  async editors({ connection, facts }, { review: id }) {
    type Node = { lastEditedAt: string | null; userContentEdits: Page<{ editor: ActorNode | null }> | null };
    const editedAt = facts?.pull.reviews.find((review) => review.id === id)?.editedAt ?? 0;
    const edits = await wholeList(async (range) => {
      const selection = `node(id: ${variable(id, "ID!")}) { ... on PullRequestReview { lastEditedAt
        userContentEdits(${range}) { ${PAGE_INFO} nodes { editor { ${ACTOR_FIELDS} } } } } }`;
      const { node } = await query<{ node: Node | null }>(connection, "Edits", selection);
      // A reply that lags behind the first read would vouch for words that another account wrote.
      if (node && (Date.parse(node.lastEditedAt ?? "") || 0) < editedAt)
        throw new Error("GitHub does not show a review's last edit yet.");
      return node?.userContentEdits;
    });
    return edits
      ? { known: edits.map(({ editor }) => loginOf(editor) ?? null) }
      : { unknowable: "the review's edits can't be seen" };
  },
};
