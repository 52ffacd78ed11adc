#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { Failure } from "../model/failure.ts";
import { explainError } from "./explain-error.ts";
import { colorsFor, createOutput, describeProblem } from "./output.ts";
import { EXIT, GATE_EXITS, type Subcommand } from "./subcommand.ts";

/** Each command's summary, by its heading in the help. A command is the export of its name, in `commands/`. */
const COMMANDS = {
  "Commands for coordinators, who order the work:": {
    new: "Write an order for a branch",
    dispatch: "Make a branch, its worktree, its order and a draft pull request",
    run: "Run the order's agent within its ceilings, and commit the work",
    sign: "Sign an order, as a review",
  },
  "Commands for agents and authors:": {
    check: "Judge this worktree, or a pull request",
    parse: "Read an order and show its record",
  },
  "Commands for reviewers:": {
    status: "List the open pull requests by who must act next",
    verdict: "Submit a verdict as a review",
    merge: "Merge a pull request that passes, with its task as the subject",
  },
  "Commands for auditors:": {
    audit: "List what was merged, and what went round the gate",
    badge: "Print the Markdown for a badge",
  },
  "Commands for admins:": {
    install: "Gate a repository, in one go",
    doctor: "Say whether the gate really holds",
    init: "Write the policy and the workflows",
    setup: "Register your own GitHub App",
    protect: "Require the gate on a branch",
    serve: "Run the gate as a server",
  },
};

const JSON_OPTION = ["--json", "print the result, or the error, as JSON"] as const;

const EXAMPLES = [
  'ordergate new --task "Cap retries at three" --review named --cap-usd 4 --wall 1h',
  "ordergate check",
  "ordergate check acme/widgets#12",
  "ordergate status --mine",
];

const args = process.argv.slice(2);
const named = args.find((arg) => Object.values(COMMANDS).some((group) => Object.hasOwn(group, arg)));
const json = args.find((arg) => arg === "--json" || arg === "--") === "--json";

// Node's own ending for a stray error is a stack trace and exit 1, which here means "refused".
process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});
for (const stream of [process.stdout, process.stderr]) {
  // A reader that has gone, such as `head` or a closed terminal, leaves the work and its exit code as they are.
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
  });
}
await runProgram().catch(fail);

async function runProgram(): Promise<void> {
  const program = new Command("ordergate")
    .description(`${manifest.description}.`)
    .version(manifest.version, "-V, --version", "print the version")
    .helpOption("-h, --help", "show this help")
    .commandsGroup("Help:")
    .helpCommand("help [command]", "Show a command's options and examples")
    .option(...JSON_OPTION)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .addHelpText("after", helpFooter({ examples: EXAMPLES, exits: GATE_EXITS }));
  for (const [heading, group] of Object.entries(COMMANDS)) {
    for (const [name, summary] of Object.entries(group)) {
      const command = program.command(name).summary(summary).helpGroup(heading);
      // Only the command that is named gets loaded, so none adds to another's start or memory.
      if (name === named) await load(command, name);
    }
  }
  await program.parseAsync(args, { from: "user" });
}

async function load<Name extends string>(command: Command, name: Name): Promise<void> {
  const subcommand = ((await import(`./commands/${name}.ts`)) as Record<Name, Subcommand>)[name];
  subcommand.configure(command);
  command
    .description(subcommand.description)
    .option(...JSON_OPTION)
    .addHelpText("after", helpFooter(subcommand))
    .action(async () => {
      const options = command.optsWithGlobals<{ json?: boolean }>();
      process.exitCode = await subcommand.run(command.args, options, createOutput(options.json ?? false));
    });
}

function helpFooter({ examples, exits }: Pick<Subcommand, "examples" | "exits">): string {
  const meanings = Object.entries({ 0: "done", 2: "could not run", ...exits });
  return [
    "\nExamples:",
    ...examples.map((example) => `  $ ${example}`),
    "\nExit codes:",
    ...meanings.map(([code, meaning]) => `  ${code}  ${meaning}`),
  ].join("\n");
}

function usageFailure({ code, message }: CommanderError): Failure {
  const cause = code === "commander.help" ? "name a command" : message.replace(/^error: /, "").replaceAll("\n", " ");
  return new Failure(
    cause.charAt(0).toUpperCase() + cause.slice(1) + (/[.)]$/.test(cause) ? "" : "."),
    `see \`ordergate ${named ? `${named} ` : ""}--help\`.`,
  );
}

function fail(error: unknown): void {
  // Commander also throws once it has shown the help or the version.
  if (error instanceof CommanderError && error.exitCode === 0) {
    process.exitCode = EXIT.passed;
    return;
  }
  const { message, next } = error instanceof CommanderError ? usageFailure(error) : explainError(error);
  const output = createOutput(json);
  if (json) output.print({ error: { message, next } }, () => "");
  output.note(`${colorsFor(process.stderr).red("ordergate:")} ${describeProblem({ message, next })}`);
  process.exitCode = EXIT.failed;
}
