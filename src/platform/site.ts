import type { Conventions } from "../model/conventions.ts";
import type { Installer } from "./installer.ts";
import type { Platform, PlatformOptions } from "./platform.ts";
import type { BadgeLinks } from "./records.ts";

/** One server of one forge, as a command reaches it. Only `open` needs a token, and the adapter loads when it is used. */
export interface Site {
  conventions: Conventions;
  /** The segments of the sub-path that the link or remote has before a repository's owner. */
  subPath: string[];
  /** What comes before the number in a link to a pull request. */
  pullSegment: string;
  /** A repository, with the user's own token. */
  open(repository: Platform["repository"], options?: PlatformOptions): Promise<Platform>;
  installer(): Promise<Installer>;
  badgeLinks(subject: Platform["repository"] & { pull?: number }, check: string): BadgeLinks;
}
