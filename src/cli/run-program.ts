import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { Failure } from "../model/failure.ts";
import { EXIT, GATE_EXITS, type ExitCode } from "./exit-code.ts";
import { explainError } from "./explain-error.ts";
import { colorsFor, createOutput, describeProblem } from "./output.ts";
import type { Listing, Subcommand } from "./subcommand.ts";

const JSON_OPTION = ["--json", "print the result, or the error, as JSON"] as const;

const EXAMPLES = [
  'ordergate new --task "Cap retries at three" --review named --cap-usd 4 --wall 1h',
  "ordergate check",
  "ordergate check acme/widgets#12",
  "ordergate status --mine",
];

/** Runs one command line. `groups` are by their headings in the help. It never rejects. */
export async function runProgram(groups: Record<string, Listing[]>, args: string[]): Promise<ExitCode> {
  const listings = Object.entries(groups).flatMap(([heading, group]) => group.map((one) => ({ ...one, heading })));
  const named = args.find((arg) => listings.some(({ name }) => name === arg));
  const json = args.find((arg) => arg === "--json" || arg === "--") === "--json";
  guardProcess(json);

  let exitCode: ExitCode = EXIT.passed;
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
  try {
    for (const listing of listings) {
      const command = program.command(listing.name).summary(listing.summary).helpGroup(listing.heading);
      if (listing.name !== named) continue;
      const subcommand = await listing.load();
      subcommand.configure(command);
      command
        .description(subcommand.description)
        .option(...JSON_OPTION)
        .addHelpText("after", helpFooter(subcommand))
        .action(async () => {
          const options = command.optsWithGlobals<{ json?: boolean }>();
          exitCode = await subcommand.run(command.args, options, createOutput(options.json ?? false));
        });
    }
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.passed;
    report(error instanceof CommanderError ? usageFailure(error, named) : explainError(error), json);
    return EXIT.failed;
  }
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

function usageFailure({ code, message }: CommanderError, command: string | undefined): Failure {
  const cause = code === "commander.help" ? "name a command" : message.replace(/^error: /, "").replaceAll("\n", " ");
  return new Failure(
    cause.charAt(0).toUpperCase() + cause.slice(1) + (/[.)]$/.test(cause) ? "" : "."),
    `see \`ordergate ${command ? `${command} ` : ""}--help\`.`,
  );
}

function report({ message, next }: Failure, json: boolean): void {
  const output = createOutput(json);
  if (json) output.print({ error: { message, next } }, () => "");
  output.note(`${colorsFor(process.stderr).red("ordergate:")} ${describeProblem({ message, next })}`);
}

/** Node's own ending for a stray error is a stack trace and exit 1, which here means "refused". */
function guardProcess(json: boolean): void {
  process.on("uncaughtException", (error) => {
    report(explainError(error), json);
    process.exit(EXIT.failed);
  });
  for (const stream of [process.stdout, process.stderr]) {
    // A reader that has gone, such as `head` or a closed terminal, leaves the work and its exit code as they are.
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
    });
  }
}
