import { createInterface } from "node:readline/promises";
import { isatty } from "node:tty";
import { Failure } from "../model/failure.ts";

export function canPrompt(): boolean {
  return isatty(process.stdin.fd) && isatty(process.stderr.fd);
}

/** Asks for a line of text. `flag` is the option that answers the question where there is no terminal. */
export async function ask(question: string, flag: string, fallback = ""): Promise<string> {
  return (await readAnswer(question, fallback && ` [${fallback}]`, flag)) || fallback;
}

/** Asks a question whose default answer is no. */
export async function confirm(question: string, flag = "--yes"): Promise<boolean> {
  return /^y(es)?$/i.test(await readAnswer(question, " [y/N]", flag));
}

async function readAnswer(question: string, hint: string, flag: string): Promise<string> {
  if (!canPrompt()) throw new Failure(`There is no terminal on which to ask: ${question}`, `pass ${flag}.`);
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return await new Promise((resolve, reject) => {
      const cancel = (): void => reject(new Failure("Cancelled."));
      lines.once("close", cancel);
      lines.question(`${question}${hint} `).then((answer) => resolve(answer.trim()), cancel);
    });
  } finally {
    lines.close();
  }
}
