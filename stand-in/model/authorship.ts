import type { Commit, Identity } from "../git/objects.ts";
import { COPILOT, DEFAULT_AUTHOR, WEB_FLOW } from "./account.ts";
import { timestamp } from "./clock.ts";

/** A login, or a name and an address that belong to no account. */
export type Person = string | { name: string; email: string };

export interface Authorship {
  author?: Person;
  committer?: Person;
  /** A login, or "github" for a commit that GitHub made and signed for the author. */
  signer?: string;
  validSignature?: boolean;
  date?: string;
}

function identity(person: Person, date: string): Identity {
  if (typeof person !== "string") return { ...person, login: null, date };
  const mailbox = person === COPILOT.login ? `${COPILOT.databaseId}+${COPILOT.shownAs}` : person;
  return { name: person, email: `${mailbox}@users.noreply.github.com`, login: person, date };
}

export function withCoAuthors(message: string, logins: string[] = []): string {
  const trailers = logins.map((login) => `\nCo-authored-by: ${login} <${identity(login, "").email}>`);
  return trailers.length > 0 ? `${message}\n${trailers.join("")}` : message;
}

/** The author, and then those whom the trailers name. */
export function authorsOf({ author, message }: Commit): Identity[] {
  const named = Array.from(message.matchAll(/^Co-authored-by: (.*) <(.*)>$/gim), ([, name = "", email = ""]) => {
    const account = identity(name, author.date);
    return account.email === email ? account : identity({ name, email }, author.date);
  });
  return [author, ...named.filter(({ email }) => email !== author.email)];
}

export function authorship(options: Authorship, now: string): Pick<Commit, "author" | "committer" | "signature"> {
  const { author = DEFAULT_AUTHOR, signer, validSignature = true } = options;
  const date = options.date ? timestamp(options.date) : now;
  const byGitHub = signer === "github";
  const committer =
    options.committer ?? (byGitHub ? { name: "GitHub", email: "noreply@github.com" } : (signer ?? author));
  return {
    author: identity(author, date),
    committer: identity(committer, date),
    signature: signer ? { signer: byGitHub ? WEB_FLOW : signer, valid: validSignature } : null,
  };
}
