import { statSync } from "node:fs";
import { Option } from "commander";
import { badgeSigner, SIGNATURE_PARAMETER } from "../../engine/badges.ts";
import { BADGE_CHECKS } from "../../forges/pick-platform.ts";
import { locatePull, locateRepository, type RepositoryReference } from "../connect.ts";
import { Failure } from "../../model/failure.ts";
import { plainUrl } from "../../model/text.ts";
import { EXIT, type Subcommand } from "../subcommand.ts";

interface Options {
  /** False with `--no-server`. */
  server?: string | false;
  private?: boolean;
  check: string;
}

type Subject = RepositoryReference & { pull?: number };

interface Picture {
  form: "server" | "shields" | "static";
  image: string;
  /** The same badge as a shields.io endpoint. */
  endpoint?: string;
  note?: string;
}

function subjectOf(reference: string | undefined): Promise<Subject> {
  const isPull = reference !== undefined && /^\s*\d+\s*$|#\d+\s*$|[^/]\/[^/]+\/pulls?\/\d/.test(reference);
  return isPull ? locatePull(reference) : locateRepository(reference);
}

function signatureFor(subject: Subject): string {
  const secret = process.env.WEBHOOK_SECRET;
  if (secret?.trim()) return `?${SIGNATURE_PARAMETER}=${badgeSigner(secret).sign(subject)}`;
  throw new Failure(
    "A private repository's badge is signed with a key from WEBHOOK_SECRET, which is not set.",
    "set it as it is on the server, or run this beside the server's .env.",
  );
}

function fromServer(server: string, subject: Subject, signed = false): Picture {
  const url = plainUrl(server);
  if (!url || url.search || url.hash) {
    throw new Failure("The server is not a plain http or https URL.", "give one like https://gate.example.com.");
  }
  const { owner, name, pull } = subject;
  const path = `${url.origin}${url.pathname.replace(/\/+$/, "")}/badge/${owner}/${name}${pull ? `/pull/${pull}` : ""}`;
  const query = signed ? signatureFor(subject) : "";
  return { form: "server", image: `${path}.svg${query}`, endpoint: `${path}.json${query}` };
}

const STATIC: Picture = {
  form: "static",
  image: "https://img.shields.io/badge/gated_by-ordergate-blue",
  note: "shields.io can't read this repository, so this badge names the gate and shows no result. With the App, give --server.",
};

const SHIELDS_NOTE =
  "shields.io draws this from a public repository's checks. For a private one, give --private; with the App, --server.";

export const badge: Subcommand<Options> = {
  description:
    "Print the Markdown for a repository's or a pull request's badge. It is the App's badge when --server or ORDERGATE_PUBLIC_URL names the App, and otherwise one that needs no server. It uses no token and no network.",
  examples: [
    "ordergate badge",
    "ordergate badge acme/widgets --server https://gate.example.com",
    "ordergate badge acme/widgets#12 --server https://gate.example.com --private",
  ],
  configure: (command) =>
    command
      .argument(
        "[subject]",
        "owner/repo, owner/repo#12, a URL, or in a clone a number (default: the clone's repository)",
      )
      .option("--server <url>", "the App's public address (default: ORDERGATE_PUBLIC_URL)")
      .option("--no-server", "print the form that needs no server")
      .option("--private", "the repository is private: sign the App's URL, which needs WEBHOOK_SECRET")
      .addOption(
        new Option("--check <name>", "with no server, the pull request's check; an app-token makes it ordergate")
          .choices(BADGE_CHECKS)
          .default(BADGE_CHECKS[0]),
      ),

  async run([reference], options, output) {
    const subject = await subjectOf(reference);
    const { page: link, shields } = subject.site.badgeLinks(subject, options.check);
    // A clone's own .env may be anybody's, so it is read only now that the host is settled. It may also be a folder.
    if (statSync(".env", { throwIfNoEntry: false })?.isFile()) process.loadEnvFile();
    const server = options.server ?? (process.env.ORDERGATE_PUBLIC_URL?.trim() || false);
    const serverless: Picture =
      shields && !options.private ? { form: "shields", image: shields, note: SHIELDS_NOTE } : STATIC;
    const { note, ...picture } = server === false ? serverless : fromServer(server, subject, options.private);
    const markdown = `[![ordergate](${picture.image.replace(/[()]/g, "\\$&")})](${link})`;
    output.print({ markdown, ...picture, link }, () => markdown);
    if (note) output.note(note);
    return EXIT.passed;
  },
};
