export interface RemoteUrl {
  /** Absent for a path on this machine. It holds no user name or password. */
  server?: { protocol: string; host: string; hostname: string };
  /** The path's segments, without the last one's `.git`. */
  segments: string[];
}

/** Reads the forms that git takes: a URL, `user@host:path`, or a local path. */
export function parseRemoteUrl(text: string): RemoteUrl {
  const url = URL.parse(text.includes("://") ? text : text.replace(/^([^/\\:]{2,}):\/?/, "ssh://$1/"));
  const server = url?.host ? { protocol: url.protocol, host: url.host, hostname: url.hostname } : undefined;
  const path = url && server ? url.pathname : text;
  return {
    server,
    segments: path
      .replace(/\.git[/\\]*$/, "")
      .split(/[/\\]/)
      .filter(Boolean),
  };
}
