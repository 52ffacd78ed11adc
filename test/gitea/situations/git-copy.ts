import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { deflateSync } from "node:zlib";
import { scratch } from "../../support/run.ts";

let shared;

/** One bare repository holds every situation's objects. */
function gitFolder() {
  if (!shared) execFileSync("git", ["init", "--quiet", "--bare", (shared = scratch())]);
  return shared;
}

function writeObject(kind, ...parts) {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  const whole = Buffer.concat([Buffer.from(`${kind} ${body.length}\0`), body]);
  const oid = createHash("sha1").update(whole).digest("hex");
  const folder = join(gitFolder(), "objects", oid.slice(0, 2));
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, oid.slice(2)))) writeFileSync(join(folder, oid.slice(2)), deflateSync(whole));
  return oid;
}

/** Runs git as an account. */
export function git({ token }, ...args) {
  const settings = ["-c", `http.extraHeader=Authorization: token ${token}`, "-c", "maintenance.auto=false"];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0" };
  return promisify(execFile)("git", [...settings, ...args], { cwd: gitFolder(), env });
}

/**
 * Writes the commits of a store in memory as git's own. Their ids differ, so every id in a text is replaced too.
 * `timeOf` gives the real time of a date, and `signers` a function that signs for each login.
 */
export class GitCopy {
  ids = new Map();

  constructor(store, { timeOf, signers }) {
    Object.assign(this, { store, timeOf, signers });
  }

  text(text) {
    return text.replace(/\b[0-9a-f]{7,40}\b/gi, (id) => {
      const object = this.store.find(id);
      return object && this.idOf(object) !== object.oid ? this.idOf(object).slice(0, id.length) : id;
    });
  }

  idOf(object) {
    if (!this.ids.has(object)) this.ids.set(object, this[object.kind](object));
    return this.ids.get(object);
  }

  blob({ bytes }) {
    return writeObject("blob", Buffer.from(this.text(bytes.toString("latin1")), "latin1"));
  }

  tree({ entries }) {
    const keyOf = ([name, { object }]) => Buffer.from(object?.kind === "tree" ? `${name}/` : name);
    const sorted = [...entries].sort((one, other) => Buffer.compare(keyOf(one), keyOf(other)));
    const parts = sorted.flatMap(([name, { mode, oid, object }]) => [
      `${mode.toString(8)} ${name}\0`,
      Buffer.from(object ? this.idOf(object) : oid, "hex"),
    ]);
    return writeObject("tree", ...parts);
  }

  commit({ tree, parents, author, committer, message, signature }) {
    const person = ({ name, email, login, date }) =>
      `${name} <${login ? `${login}@example.com` : email}> ${this.timeOf(Date.parse(date))} +0000`;
    const headers = [
      `tree ${this.idOf(tree)}`,
      ...parents.map((parent) => `parent ${this.idOf(parent)}`),
      `author ${person(author)}`,
      `committer ${person(committer)}`,
    ];
    const text = () => `${headers.join("\n")}\n\n${message}\n`;
    if (signature) {
      const armoured = this.signers.get(signature.signer)(signature.valid ? text() : "another commit", "git");
      headers.push(`gpgsig ${armoured.trimEnd().replaceAll("\n", "\n ")}`);
    }
    return writeObject("commit", text());
  }
}
