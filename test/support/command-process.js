// Runs the built command once for each message, so that Node and the libraries load once for many command lines.
import { pathToFileURL } from "node:url";

const [node, , cli] = process.argv;
let runs = 0;
let output;

for (const name of ["stdout", "stderr"]) process[name].write = (text) => Boolean((output[name] += text));
process.setMaxListeners(0).on("disconnect", () => process.exit());

process.on("message", async ({ args, cwd, env }) => {
  output = { stdout: "", stderr: "" };
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(cwd);
  process.argv = [node, cli, ...args];
  await import(`${pathToFileURL(cli)}?run=${++runs}`);
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners("error");
  process.removeAllListeners("uncaughtException");
  process.send({ code: process.exitCode, ...output });
});
