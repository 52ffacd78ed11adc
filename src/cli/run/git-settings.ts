/** Git's settings by key, each with all its values. */
export type GitSettings = Map<string, string[]>;

/** The settings with which git starts a program, or sends a push elsewhere. */
const POWERFUL =
  /^(?:(?:filter|hook|credential|url|http|protocol|lfs\.(?:extension|customtransfer))\.|core\.(?:fsmonitor|sshcommand|askpass|gitproxy|alternaterefscommand)$|remote\..*\.(?:url|pushurl|receivepack|uploadpack|proxy|vcs)$)/s;

/** Reads what `git config --list -z` prints. */
export function powerfulSettings(listing: string): GitSettings {
  const settings: GitSettings = new Map();
  for (const entry of listing.split("\0")) {
    const [key = "", ...lines] = entry.split("\n");
    if (POWERFUL.test(key)) settings.set(key, [...(settings.get(key) ?? []), lines.join("\n") || "true"]);
  }
  return settings;
}

/** The keys that differ. Nothing is pushed to a remote that is new, and other work in the clone may add one. */
export function changedKeys(before: GitSettings, after: GitSettings): string[] {
  const isNewRemote = (key: string): boolean => key.startsWith("remote.") && !before.has(key.replace(/\w+$/, "url"));
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((key) => JSON.stringify(before.get(key)) !== JSON.stringify(after.get(key)) && !isNewRemote(key))
    .sort();
}

/** The variables that give git these values, after those that `env` gives. With `-c` a key could hold no `=`. */
export function overriding(values: [key: string, value: string][], env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const first = Number(env.GIT_CONFIG_COUNT ?? 0);
  const variables: NodeJS.ProcessEnv = { GIT_CONFIG_COUNT: String(first + values.length) };
  for (const [index, [key, value]] of values.entries()) {
    variables[`GIT_CONFIG_KEY_${first + index}`] = key;
    variables[`GIT_CONFIG_VALUE_${first + index}`] = value;
  }
  return variables;
}
