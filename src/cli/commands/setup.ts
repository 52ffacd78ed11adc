import { resolve } from "node:path";
import { InvalidArgumentError } from "commander";
import { siteAt } from "../../forges/pick-platform.ts";
import { Failure } from "../../model/failure.ts";
import type { AppChoices } from "../../platform/installer.ts";
import { inert } from "../../report/escape.ts";
import { numberUpTo } from "../install/options.ts";
import { prepareKeyFile, serveRegistration } from "../install/register-app.ts";
import { renderNext } from "../install/show.ts";
import { ask } from "../prompt.ts";
import { EXIT, type Subcommand } from "../subcommand.ts";

type Options = AppChoices & { webhook: boolean; port: number; out: string };

function parseOrganisation(text: string): string {
  const name = /^@?(\w[\w-]*)$/.exec(text.trim())?.[1];
  if (!name) throw new InvalidArgumentError("Give the organisation's login, such as acme.");
  return name;
}

export const setup: Subcommand<Options> = {
  description:
    "Register your own ordergate App on GitHub, and save its credentials for `ordergate serve`. It prints an address on " +
    "this machine to open in a browser. It uses no relay, and never prints the credentials.",
  examples: ["ordergate setup --org acme --webhook-url https://gate.example.com", "ordergate setup --no-webhook"],
  configure: (command) =>
    command
      .option("--webhook-url <url>", "where GitHub will reach `ordergate serve`")
      .option("--no-webhook", "the App will only lend its token to the Action")
      .option("--org <name>", "the organisation that will own the App (default: your own account)", parseOrganisation)
      .option("--name <name>", "the App's name, which must be unique on GitHub")
      .option("--public", "let other accounts install it")
      .option("--port <number>", "the loopback port to listen on; 0 takes a free one", numberUpTo(65535), 0)
      .option("--out <file>", "where to save the credentials", ".env"),

  async run(_, options, output) {
    const { registerApp, conventions } = await siteAt().installer();
    if (!registerApp) {
      throw new Failure(`${conventions.name} has no Apps to register.`, "see `ordergate protect --help`.");
    }
    const file = resolve(options.out);
    const save = await prepareKeyFile(
      file,
      "name a file with --out that is outside any clone, where no agent can read it.",
    );
    const question = `At which URL will ${conventions.name} reach \`ordergate serve\`?`;
    const webhookUrl = options.webhook
      ? (options.webhookUrl ?? (await ask(question, "--webhook-url or --no-webhook")))
      : undefined;

    const registration = registerApp({ ...options, webhookUrl });
    const { id, slug, installUrl } = await serveRegistration(registration, options.port, output, ({ settings }) =>
      // Quotes would break a value that is pasted as a secret.
      save(
        Object.entries(settings)
          .map(([name, value]) => `${name}=${value}\n`)
          .join(""),
      ),
    );

    const next = [
      `Install it on your repositories: ${installUrl}`,
      webhookUrl
        ? "Run `ordergate serve` with those settings, and `ordergate init --app` in each clone."
        : "Run `ordergate init --app-token` in each clone.",
      "Once it has reported on a pull request, run `ordergate protect`.",
    ];
    output.print({ app: { id, slug }, credentials: file, installUrl, next }, (colors) => [
      inert(`Registered the App ${slug} (id ${id}). Its credentials are in ${file}.`),
      ...renderNext(next, colors),
    ]);
    return EXIT.passed;
  },
};
