/** What a backend is asked to start. */
export interface Assignment {
  /** The order, and how to write the return. */
  brief: string;
  model?: string;
  /** What is left of the cap. Infinite when there is none. */
  capUsd: number;
  /** The user's own arguments. */
  args: string[];
}

/** What an agent has reported so far. */
export interface Report {
  /** Absent while any part of it is unknown. */
  spentUsd?: number;
  /** Why the cap can't be enforced. It is a whole sentence. */
  unmetered?: string;
  /** The agent stopped itself at the cap. */
  capped?: boolean;
  model?: string;
  lastMessage?: string;
  /** Why the agent says that it failed. */
  error?: string;
  /** Something that it was denied, and the arguments that would allow it. */
  denied?: { what: string; args: string };
  /** A doubt about the figures. It is a whole sentence. */
  caveat?: string;
}

/** One run of one agent: how to start it, and its meter. */
export interface Agent {
  program: string;
  /** Absent when `program` is a command line for the shell. Its output is then for the user too. */
  args?: string[];
  input: string;
  /** It keeps to the cap by its own prices, which are better than ours. */
  capsItself?: boolean;
  /** Takes a line of its standard output. */
  hear(line: string): void;
  report(): Report;
}

/** Agents also print lines that are not JSON. */
export function eventIn(line: string): object {
  try {
    return Object(JSON.parse(line)) as object;
  } catch {
    return {};
  }
}

/** The value that arguments give an option, as `--name value` or `--name=value`. */
export function optionIn(args: string[], ...names: string[]): string | undefined {
  const words = args.flatMap((arg) => /^(--?[\w-]+)=(.*)$/.exec(arg)?.slice(1) ?? arg);
  const index = words.findLastIndex((word) => names.includes(word));
  return index < 0 ? undefined : words[index + 1];
}
