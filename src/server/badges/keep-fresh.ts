import type { Probot } from "probot";
import type { BadgeSource } from "./badge-source.ts";

/** Drops what an event has put out of date. Another replica, or a lost delivery, leaves that to time. */
export function keepFresh(probot: Probot, source: BadgeSource, appId: number): void {
  probot.on("installation", () => source.forgetInstallations());
  probot.on(["installation", "installation_repositories", "repository"], ({ payload }) => {
    if (payload.installation) source.forgetRepositories(payload.installation.id);
  });
  probot.on(["repository", "pull_request", "pull_request_review"], ({ payload }) => {
    source.forgetRepository(payload.repository.id);
  });
  probot.on("check_run.completed", ({ payload }) => {
    if (payload.check_run.app?.id === appId) source.forgetRepository(payload.repository.id);
  });
}
