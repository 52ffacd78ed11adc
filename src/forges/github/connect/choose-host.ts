import type { RemoteUrl } from "../../git/remote.ts";
import { Failure } from "../../../model/failure.ts";
import { plainUrl } from "../../../model/text.ts";

export interface Host {
  /** Such as `github.com`, as `gh` names it. */
  name: string;
  /** Neither ends with a slash. */
  apiUrl: string;
  webUrl: string;
  /** Whether GH_TOKEN is meant for it: GitHub runs it, or GITHUB_API_URL names it. */
  trusted: boolean;
}

export function isLoopback(url: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

/** The host that GITHUB_API_URL names, else `server`, else GH_HOST, else github.com. */
export function chooseHost(server?: RemoteUrl["server"]): Host {
  const { GITHUB_API_URL, GH_HOST } = process.env;
  if (!GITHUB_API_URL) return server ? hostAt(server) : hostNamed(GH_HOST || "github.com");
  const api = plainUrl(GITHUB_API_URL);
  if (!api) {
    throw new Failure(
      "GITHUB_API_URL is not a plain http or https URL.",
      "set it like https://HOST/api/v3, or unset it.",
    );
  }
  return { ...hostAt(api), apiUrl: `${api.origin}${api.pathname}`.replace(/\/+$/, ""), trusted: true };
}

export function hostAt({ protocol, host, hostname }: NonNullable<RemoteUrl["server"]>): Host {
  if (!protocol.startsWith("http")) return hostNamed(hostname);
  // A link can't make a token cross the network in the clear.
  return hostNamed(host, protocol === "http:" && isLoopback(`http://${host}`) ? "http:" : "https:");
}

function hostNamed(host: string, protocol = "https:"): Host {
  const cloud = /^(?:(?:www|api|ssh)\.)?(github\.com|[a-z\d-]+\.ghe\.com)$/.exec(host.toLowerCase())?.[1];
  if (cloud) return { name: cloud, apiUrl: `https://api.${cloud}`, webUrl: `https://${cloud}`, trusted: true };
  const webUrl = `${protocol}//${host}`;
  return { name: host.toLowerCase(), apiUrl: `${webUrl}/api/v3`, webUrl, trusted: false };
}
