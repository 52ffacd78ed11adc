import { isDeepStrictEqual } from "node:util";
import { duration } from "../model/describe-value.ts";
import { FIGURE_KEYS, type Figures } from "../model/return.ts";
import { fold } from "../model/text.ts";
import { splitLines } from "./markdown/head.ts";
import { parseReturn, REFUTING_KEYS, RETURN } from "./parse-return.ts";
import { readBullets } from "./read-bullets.ts";
import { entryOf, readKeyList } from "./read-key-list.ts";
import { readName } from "./values/read-name.ts";

const MESSAGE_CHARACTERS = 16_000;

/** Whole cents, rounded up: three decimals are ambiguous, and no run is free. */
export function inCents(usd: number): number {
  return Math.ceil(Math.max(0, usd * 100 - 1e-6)) / 100;
}

function spelt(name: string | undefined): string | undefined {
  if (name === undefined || /^[a-z\d][a-z\d/.:-]*$/i.test(name)) return name;
  const code = `\`${fold(name.replace(/[`\p{C}]/gu, " "))}\``;
  return readName(code).value && code;
}

function figureLines(figures: Figures): string[] {
  const { "spent-usd": spent, elapsed } = figures;
  const texts = {
    ...figures,
    backend: spelt(figures.backend),
    model: spelt(figures.model),
    "spent-usd": spent === undefined ? undefined : inCents(spent).toFixed(2),
    elapsed: elapsed && duration(Math.ceil(elapsed.seconds)),
  };
  return FIGURE_KEYS.flatMap((key) => (texts[key] === undefined ? [] : `- ${key}: ${texts[key]}`));
}

/**
 * A return with these figures and no others, and with the rest of `text` as it stands. `title` serves a text that has
 * none. There is no result if the figures would not read back, as with a text past the limits.
 */
export function withFigures(text: string, figures: Figures, title: string): string | undefined {
  const asGiven = readKeyList(text, RETURN);
  const list =
    "refusal" in asGiven || asGiven.blocks.some((block) => block.line < asGiven.titleLine && entryOf(block))
      ? readKeyList(`# RETURN — ${title}\n\n${text}`, RETURN)
      : asGiven;
  if ("refusal" in list) return undefined;

  const titleEnd = list.blocks.find(({ line }) => line === list.titleLine)?.endLine ?? 1;
  const claimed = list.blocks.filter((block) => block.counts && FIGURE_KEYS.some((key) => key === entryOf(block)?.key));
  const rest = list.lines
    .filter(
      (_, index) => index >= titleEnd && !claimed.some(({ line, endLine }) => line <= index + 1 && index < endLine),
    )
    .join("\n")
    .replace(/^\s*\n/, "");
  const bullets = figureLines(figures).join("\n");
  const top = list.lines.slice(0, titleEnd).join("\n");
  const written = `${`${top}\n\n${bullets}\n${rest.startsWith("- ") ? "" : "\n"}${rest}`.trimEnd()}\n`;

  const [read, wanted] = [parseReturn(written), parseReturn(`# RETURN\n\n${bullets}\n`)];
  const agrees = FIGURE_KEYS.every((key) => isDeepStrictEqual(read.record[key], wanted.record[key]));
  return agrees && read.faults.length === 0 ? written : undefined;
}

/** A return in which the agent's last message stands in for what it did not write. Quoted, it can set no figure. */
export function withLastMessage(written: string, message: string): string {
  const { record, done } = parseReturn(written);
  const said = message.replaceAll("\0", "").trim().slice(0, MESSAGE_CHARACTERS);
  if (done || said === "") return written;
  const refutations = record["order-was-wrong"] ? [] : readBullets(said, REFUTING_KEYS);
  const bullets = refutations.map(({ value }) => `- order-was-wrong: ${value}\n`).join("");
  const quote = splitLines(said).map((line) => `> ${line}`.trimEnd());
  const whole = `${written.replace(/^- ended: .*\n/m, (line) => line + bullets)}\n## Definition of done\n\n${quote.join("\n")}\n`;
  return parseReturn(whole).faults.length === 0 ? whole : written;
}
