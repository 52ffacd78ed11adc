import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { mergeBase } from "../history.ts";
import { runGit } from "../run-git.ts";
import type { Checkout } from "./checkout.ts";

export interface Branch {
  /** As the forge names it. */
  branch: string;
  oid: string;
  /** The ref that was read, such as `origin/main`. */
  ref: string;
}

/** By full name. */
type Refs = Map<string, { oid: string; symref: string; current: boolean }>;

const USUAL_DEFAULTS = ["main", "master", "trunk"];

export async function readRefs(cwd: string): Promise<Refs> {
  const format = "--format=%(refname) %(objectname) %(symref) %(HEAD)";
  const lines = (await runGit(cwd, ["for-each-ref", format, "refs/heads", "refs/remotes"])).split("\n");
  return new Map(
    lines.filter(Boolean).map((line) => {
      const [name = "", oid = "", symref = "", mark] = line.split(" ");
      return [name, { oid, symref, current: mark === "*" }];
    }),
  );
}

/** Looks names up in a list, so that no text from an order reaches git. */
export class Branches {
  readonly #refs: Refs;
  readonly #remote: string | undefined;
  /** The remote's refs come first, since they are the nearest thing to what the forge holds. */
  readonly #prefixes: string[];

  constructor(refs: Refs, remote: string | undefined) {
    this.#refs = refs;
    this.#remote = remote;
    this.#prefixes = [...(remote ? [`refs/remotes/${remote}/`] : []), "refs/remotes/origin/", "refs/heads/"];
  }

  /** Takes `main`, `origin/main` or a full ref. */
  find(name: string): Branch | undefined {
    const spellings = ["", ...this.#prefixes, "origin/", ...(this.#remote ? [`${this.#remote}/`] : [])];
    for (const spelling of spellings.filter((prefix) => name.startsWith(prefix))) {
      const branch = name.slice(spelling.length);
      for (const full of this.#prefixes.map((prefix) => prefix + branch)) {
        const ref = this.#refs.get(full);
        if (ref && !ref.symref) return { branch, oid: ref.oid, ref: full.replace(/^refs\/\w+\//, "") };
      }
    }
    return undefined;
  }

  local(name: string): string | undefined {
    return this.#refs.get(`refs/heads/${name}`)?.oid;
  }

  /** Whether it is a branch of this clone that no remote is known to have. */
  isUnpushed(name: string): boolean {
    const onRemote = [...this.#refs.keys()].some((ref) => ref.startsWith("refs/remotes/") && ref.endsWith(`/${name}`));
    return !onRemote && this.local(name) !== undefined;
  }

  /** Absent when HEAD is detached. */
  current(): string | undefined {
    return [...this.#refs].find(([, { current }]) => current)?.[0].slice("refs/heads/".length);
  }

  /** The branch that a remote's HEAD names, else one with a usual name, else the only one of a repository with no remote. */
  default(): Branch | undefined {
    const pointed = this.#prefixes.flatMap(
      (prefix) => this.#refs.get(`${prefix}HEAD`)?.symref.slice(prefix.length) || [],
    );
    const usual = this.#prefixes.flatMap((prefix) => USUAL_DEFAULTS.filter((name) => this.#refs.has(prefix + name)));
    const only = !this.#remote && this.#refs.size === 1 ? [...this.#refs.keys()] : [];
    const [name] = [...pointed, ...usual, ...only];
    return name === undefined ? undefined : this.find(name);
  }
}

export interface BranchOptions {
  branch?: string;
  base?: string;
}

export interface ChosenBranches {
  branch: string;
  defaultBranch: Branch;
  /** Only when one was asked for. */
  base?: Branch;
}

/** A word of a command that is printed to be pasted. */
export function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** The command that gives a clone, even a shallow one of a single branch, every branch whole and the default's name. */
export function fetchCommand({ remote = "origin", shallow }: Checkout): string {
  const [name, refspec] = [remote, `+refs/heads/*:refs/remotes/${remote}/*`].map(shellWord);
  return `\`git fetch ${shallow ? "--unshallow " : ""}${name} ${refspec} && git remote set-head ${name} --auto\``;
}

export function chooseBranches(checkout: Checkout, options: BranchOptions): ChosenBranches {
  const { branches, remote } = checkout;
  const branch = options.branch ?? branches.current();
  if (branch === undefined) {
    throw new Failure("HEAD is detached, so the branch is unknown.", "switch to the branch, or pass --branch.");
  }
  const base = options.base === undefined ? undefined : branches.find(options.base);
  if (options.base !== undefined && !base) {
    const next = remote ? `check the name, or run ${fetchCommand(checkout)}.` : "check the name.";
    throw new Failure(`This clone has no branch ${quoted(options.base)}.`, next);
  }
  const defaultBranch = branches.default() ?? (base?.branch === branch ? undefined : base);
  if (!defaultBranch) {
    throw new Failure(
      "This clone doesn't show which branch is the default, and the policy comes from there.",
      remote ? `run ${fetchCommand(checkout)}, or pass --base.` : "pass --base.",
    );
  }
  return { branch, defaultBranch, base };
}

/** Where `head` left `base`. */
export async function forkPoint(checkout: Checkout, head: string, base: Branch): Promise<string> {
  const oid = head === base.oid ? head : await mergeBase(checkout, head, base.oid);
  if (oid) return oid;
  throw checkout.shallow
    ? new Failure(`This shallow clone ends before the branch meets ${base.ref}.`, `run ${fetchCommand(checkout)}.`)
    : new Failure(`The branch shares no commit with ${base.ref}.`, "pass the right target as --base.");
}
