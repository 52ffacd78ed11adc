// Generated from Gitea's API description (MIT licence) by `npm run generate:gitea`.

export interface paths {
  "/activitypub/user-id/{user-id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["activitypubPerson"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/activitypub/user-id/{user-id}/inbox": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["activitypubPersonInbox"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/actions/jobs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["listAdminWorkflowJobs"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/actions/runners": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getAdminRunners"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/actions/runners/registration-token": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["adminCreateRunnerRegistrationToken"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/actions/runners/{runner_id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getAdminRunner"];
    put?: never;
    post?: never;
    delete: operations["deleteAdminRunner"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/actions/runs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["listAdminWorkflowRuns"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/cron": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["adminCronList"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/cron/{task}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["adminCronRun"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/emails": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["adminGetAllEmails"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/emails/search": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["adminSearchEmails"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/hooks": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["adminListHooks"];
    put?: never;
    post: operations["adminCreateHook"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/hooks/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["adminGetHook"];
    put?: never;
    post?: never;
    delete: operations["adminDeleteHook"];
    options?: never;
    head?: never;
    patch: operations["adminEditHook"];
    trace?: never;
  };
  "/admin/orgs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["adminGetAllOrgs"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/runners/registration-token": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["adminGetRunnerRegistrationToken"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/unadopted": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["adminUnadoptedList"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/unadopted/{owner}/{repo}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["adminAdoptRepository"];
    delete: operations["adminDeleteUnadoptedRepository"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/users": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["adminSearchUsers"];
    put?: never;
    post: operations["adminCreateUser"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/users/{username}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    delete: operations["adminDeleteUser"];
    options?: never;
    head?: never;
    patch: operations["adminEditUser"];
    trace?: never;
  };
  "/admin/users/{username}/badges": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["adminListUserBadges"];
    put?: never;
    post: operations["adminAddUserBadges"];
    delete: operations["adminDeleteUserBadges"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/users/{username}/keys": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["adminCreatePublicKey"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/users/{username}/keys/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    delete: operations["adminDeleteUserPublicKey"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/users/{username}/orgs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["adminCreateOrg"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/users/{username}/rename": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["adminRenameUser"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/admin/users/{username}/repos": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["adminCreateRepo"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/gitignore/templates": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["listGitignoresTemplates"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/gitignore/templates/{name}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getGitignoreTemplateInfo"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/label/templates": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["listLabelTemplates"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/label/templates/{name}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getLabelTemplateInfo"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/licenses": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["listLicenseTemplates"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/licenses/{name}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getLicenseTemplateInfo"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/markdown": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["renderMarkdown"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/markdown/raw": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["renderMarkdownRaw"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/markup": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["renderMarkup"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/nodeinfo": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getNodeInfo"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/notifications": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["notifyGetList"];
    put: operations["notifyReadList"];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/notifications/new": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["notifyNewAvailable"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/notifications/threads/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["notifyGetThread"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch: operations["notifyReadThread"];
    trace?: never;
  };
  "/org/{org}/repos": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["createOrgRepoDeprecated"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgGetAll"];
    put?: never;
    post: operations["orgCreate"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgGet"];
    put?: never;
    post?: never;
    delete: operations["orgDelete"];
    options?: never;
    head?: never;
    patch: operations["orgEdit"];
    trace?: never;
  };
  "/orgs/{org}/actions/jobs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getOrgWorkflowJobs"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/actions/runners": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getOrgRunners"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/actions/runners/registration-token": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgGetRunnerRegistrationToken"];
    put?: never;
    post: operations["orgCreateRunnerRegistrationToken"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/actions/runners/{runner_id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getOrgRunner"];
    put?: never;
    post?: never;
    delete: operations["deleteOrgRunner"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/actions/runs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getOrgWorkflowRuns"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/actions/secrets": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListActionsSecrets"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/actions/secrets/{secretname}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put: operations["updateOrgSecret"];
    post?: never;
    delete: operations["deleteOrgSecret"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/actions/variables": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getOrgVariablesList"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/actions/variables/{variablename}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getOrgVariable"];
    put: operations["updateOrgVariable"];
    post: operations["createOrgVariable"];
    delete: operations["deleteOrgVariable"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/activities/feeds": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListActivityFeeds"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/avatar": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["orgUpdateAvatar"];
    delete: operations["orgDeleteAvatar"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/blocks": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["organizationListBlocks"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/blocks/{username}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["organizationCheckUserBlock"];
    put: operations["organizationBlockUser"];
    post?: never;
    delete: operations["organizationUnblockUser"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/hooks": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListHooks"];
    put?: never;
    post: operations["orgCreateHook"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/hooks/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgGetHook"];
    put?: never;
    post?: never;
    delete: operations["orgDeleteHook"];
    options?: never;
    head?: never;
    patch: operations["orgEditHook"];
    trace?: never;
  };
  "/orgs/{org}/labels": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListLabels"];
    put?: never;
    post: operations["orgCreateLabel"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/labels/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgGetLabel"];
    put?: never;
    post?: never;
    delete: operations["orgDeleteLabel"];
    options?: never;
    head?: never;
    patch: operations["orgEditLabel"];
    trace?: never;
  };
  "/orgs/{org}/members": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListMembers"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/members/{username}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgIsMember"];
    put?: never;
    post?: never;
    delete: operations["orgDeleteMember"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/public_members": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListPublicMembers"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/public_members/{username}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgIsPublicMember"];
    put: operations["orgPublicizeMember"];
    post?: never;
    delete: operations["orgConcealMember"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/rename": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["renameOrg"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/repos": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListRepos"];
    put?: never;
    post: operations["createOrgRepo"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/teams": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListTeams"];
    put?: never;
    post: operations["orgCreateTeam"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/orgs/{org}/teams/search": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["teamSearch"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/packages/{owner}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["listPackages"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/packages/{owner}/{type}/{name}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["listPackageVersions"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/packages/{owner}/{type}/{name}/-/latest": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getLatestPackageVersion"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/packages/{owner}/{type}/{name}/-/link/{repo_name}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["linkPackage"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/packages/{owner}/{type}/{name}/-/unlink": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["unlinkPackage"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/packages/{owner}/{type}/{name}/{version}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getPackage"];
    put?: never;
    post?: never;
    delete: operations["deletePackage"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/packages/{owner}/{type}/{name}/{version}/files": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["listPackageFiles"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/issues/search": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueSearchIssues"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/migrate": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoMigrate"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/search": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoSearch"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGet"];
    put?: never;
    post?: never;
    delete: operations["repoDelete"];
    options?: never;
    head?: never;
    patch: operations["repoEdit"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/artifacts": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getArtifacts"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/artifacts/{artifact_id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getArtifact"];
    put?: never;
    post?: never;
    delete: operations["deleteArtifact"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/artifacts/{artifact_id}/zip": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["downloadArtifact"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/jobs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["listWorkflowJobs"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/jobs/{job_id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getWorkflowJob"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/jobs/{job_id}/logs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["downloadActionsRunJobLogs"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/runners": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getRepoRunners"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/runners/registration-token": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetRunnerRegistrationToken"];
    put?: never;
    post: operations["repoCreateRunnerRegistrationToken"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/runners/{runner_id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getRepoRunner"];
    put?: never;
    post?: never;
    delete: operations["deleteRepoRunner"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/runs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getWorkflowRuns"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/runs/{run}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["GetWorkflowRun"];
    put?: never;
    post?: never;
    delete: operations["deleteActionRun"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/runs/{run}/artifacts": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getArtifactsOfRun"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/runs/{run}/jobs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["listWorkflowRunJobs"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/secrets": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListActionsSecrets"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/secrets/{secretname}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put: operations["updateRepoSecret"];
    post?: never;
    delete: operations["deleteRepoSecret"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/tasks": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["ListActionTasks"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/variables": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getRepoVariablesList"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/variables/{variablename}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getRepoVariable"];
    put: operations["updateRepoVariable"];
    post: operations["createRepoVariable"];
    delete: operations["deleteRepoVariable"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/workflows": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["ActionsListRepositoryWorkflows"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/workflows/{workflow_id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["ActionsGetWorkflow"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put: operations["ActionsDisableWorkflow"];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["ActionsDispatchWorkflow"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put: operations["ActionsEnableWorkflow"];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/activities/feeds": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListActivityFeeds"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/archive/{archive}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetArchive"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/assignees": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetAssignees"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/avatar": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoUpdateAvatar"];
    delete: operations["repoDeleteAvatar"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/branch_protections": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListBranchProtection"];
    put?: never;
    post: operations["repoCreateBranchProtection"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/branch_protections/priority": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoUpdateBranchProtectionPriories"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/branch_protections/{name}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetBranchProtection"];
    put?: never;
    post?: never;
    delete: operations["repoDeleteBranchProtection"];
    options?: never;
    head?: never;
    patch: operations["repoEditBranchProtection"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/branches": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListBranches"];
    put?: never;
    post: operations["repoCreateBranch"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/branches/{branch}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetBranch"];
    put?: never;
    post?: never;
    delete: operations["repoDeleteBranch"];
    options?: never;
    head?: never;
    patch: operations["repoRenameBranch"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/collaborators": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListCollaborators"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/collaborators/{collaborator}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoCheckCollaborator"];
    put: operations["repoAddCollaborator"];
    post?: never;
    delete: operations["repoDeleteCollaborator"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/collaborators/{collaborator}/permission": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetRepoPermissions"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/commits": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetAllCommits"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/commits/{ref}/status": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetCombinedStatusByRef"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/commits/{ref}/statuses": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListStatusesByRef"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/commits/{sha}/pull": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetCommitPullRequest"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/compare/{basehead}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoCompareDiff"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/contents": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetContentsList"];
    put?: never;
    post: operations["repoChangeFiles"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/contents-ext/{filepath}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetContentsExt"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/contents/{filepath}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetContents"];
    put: operations["repoUpdateFile"];
    post: operations["repoCreateFile"];
    delete: operations["repoDeleteFile"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/diffpatch": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoApplyDiffPatch"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/editorconfig/{filepath}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetEditorConfig"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/file-contents": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetFileContents"];
    put?: never;
    post: operations["repoGetFileContentsPost"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/forks": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["listForks"];
    put?: never;
    post: operations["createFork"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/git/blobs/{sha}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["GetBlob"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/git/commits/{sha}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetSingleCommit"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/git/commits/{sha}.{diffType}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoDownloadCommitDiffOrPatch"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/git/notes/{sha}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetNote"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/git/refs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListAllGitRefs"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/git/refs/{ref}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListGitRefs"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/git/tags/{sha}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["GetAnnotatedTag"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/git/trees/{sha}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["GetTree"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/hooks": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListHooks"];
    put?: never;
    post: operations["repoCreateHook"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/hooks/git": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListGitHooks"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/hooks/git/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetGitHook"];
    put?: never;
    post?: never;
    delete: operations["repoDeleteGitHook"];
    options?: never;
    head?: never;
    patch: operations["repoEditGitHook"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/hooks/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetHook"];
    put?: never;
    post?: never;
    delete: operations["repoDeleteHook"];
    options?: never;
    head?: never;
    patch: operations["repoEditHook"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/hooks/{id}/tests": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoTestHook"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issue_config": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetIssueConfig"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issue_config/validate": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoValidateIssueConfig"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issue_templates": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetIssueTemplates"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueListIssues"];
    put?: never;
    post: operations["issueCreateIssue"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/comments": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetRepoComments"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/comments/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetComment"];
    put?: never;
    post?: never;
    delete: operations["issueDeleteComment"];
    options?: never;
    head?: never;
    patch: operations["issueEditComment"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/comments/{id}/assets": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueListIssueCommentAttachments"];
    put?: never;
    post: operations["issueCreateIssueCommentAttachment"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/comments/{id}/assets/{attachment_id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetIssueCommentAttachment"];
    put?: never;
    post?: never;
    delete: operations["issueDeleteIssueCommentAttachment"];
    options?: never;
    head?: never;
    patch: operations["issueEditIssueCommentAttachment"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/comments/{id}/reactions": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetCommentReactions"];
    put?: never;
    post: operations["issuePostCommentReaction"];
    delete: operations["issueDeleteCommentReaction"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/pinned": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListPinnedIssues"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetIssue"];
    put?: never;
    post?: never;
    delete: operations["issueDelete"];
    options?: never;
    head?: never;
    patch: operations["issueEditIssue"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/assets": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueListIssueAttachments"];
    put?: never;
    post: operations["issueCreateIssueAttachment"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/assets/{attachment_id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetIssueAttachment"];
    put?: never;
    post?: never;
    delete: operations["issueDeleteIssueAttachment"];
    options?: never;
    head?: never;
    patch: operations["issueEditIssueAttachment"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/blocks": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueListBlocks"];
    put?: never;
    post: operations["issueCreateIssueBlocking"];
    delete: operations["issueRemoveIssueBlocking"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/comments": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetComments"];
    put?: never;
    post: operations["issueCreateComment"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/comments/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    delete: operations["issueDeleteCommentDeprecated"];
    options?: never;
    head?: never;
    patch: operations["issueEditCommentDeprecated"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/deadline": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["issueEditIssueDeadline"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/dependencies": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueListIssueDependencies"];
    put?: never;
    post: operations["issueCreateIssueDependencies"];
    delete: operations["issueRemoveIssueDependencies"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/labels": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetLabels"];
    put: operations["issueReplaceLabels"];
    post: operations["issueAddLabel"];
    delete: operations["issueClearLabels"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/labels/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    delete: operations["issueRemoveLabel"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/lock": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put: operations["issueLockIssue"];
    post?: never;
    delete: operations["issueUnlockIssue"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/pin": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["pinIssue"];
    delete: operations["unpinIssue"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/pin/{position}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch: operations["moveIssuePin"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/reactions": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetIssueReactions"];
    put?: never;
    post: operations["issuePostIssueReaction"];
    delete: operations["issueDeleteIssueReaction"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/stopwatch/delete": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    delete: operations["issueDeleteStopWatch"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/stopwatch/start": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["issueStartStopWatch"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/stopwatch/stop": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["issueStopStopWatch"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/subscriptions": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueSubscriptions"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/subscriptions/check": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueCheckSubscription"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/subscriptions/{user}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put: operations["issueAddSubscription"];
    post?: never;
    delete: operations["issueDeleteSubscription"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/timeline": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetCommentsAndTimeline"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/times": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueTrackedTimes"];
    put?: never;
    post: operations["issueAddTime"];
    delete: operations["issueResetTime"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/issues/{index}/times/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    delete: operations["issueDeleteTime"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/keys": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListKeys"];
    put?: never;
    post: operations["repoCreateKey"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/keys/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetKey"];
    put?: never;
    post?: never;
    delete: operations["repoDeleteKey"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/labels": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueListLabels"];
    put?: never;
    post: operations["issueCreateLabel"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/labels/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetLabel"];
    put?: never;
    post?: never;
    delete: operations["issueDeleteLabel"];
    options?: never;
    head?: never;
    patch: operations["issueEditLabel"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/languages": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetLanguages"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/licenses": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetLicenses"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/media/{filepath}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetRawFileOrLFS"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/merge-upstream": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoMergeUpstream"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/milestones": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetMilestonesList"];
    put?: never;
    post: operations["issueCreateMilestone"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/milestones/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["issueGetMilestone"];
    put?: never;
    post?: never;
    delete: operations["issueDeleteMilestone"];
    options?: never;
    head?: never;
    patch: operations["issueEditMilestone"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/mirror-sync": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoMirrorSync"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/new_pin_allowed": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoNewPinAllowed"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/notifications": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["notifyGetRepoList"];
    put: operations["notifyReadRepoList"];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListPullRequests"];
    put?: never;
    post: operations["repoCreatePullRequest"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/pinned": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListPinnedPullRequests"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{base}/{head}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetPullRequestByBaseHead"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetPullRequest"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch: operations["repoEditPullRequest"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}.{diffType}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoDownloadPullDiffOrPatch"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}/commits": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetPullRequestCommits"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}/files": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetPullRequestFiles"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}/merge": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoPullRequestIsMerged"];
    put?: never;
    post: operations["repoMergePullRequest"];
    delete: operations["repoCancelScheduledAutoMerge"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}/requested_reviewers": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoCreatePullReviewRequests"];
    delete: operations["repoDeletePullReviewRequests"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}/reviews": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListPullReviews"];
    put?: never;
    post: operations["repoCreatePullReview"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}/reviews/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetPullReview"];
    put?: never;
    post: operations["repoSubmitPullReview"];
    delete: operations["repoDeletePullReview"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}/reviews/{id}/comments": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetPullReviewComments"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}/reviews/{id}/dismissals": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoDismissPullReview"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}/reviews/{id}/undismissals": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoUnDismissPullReview"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/pulls/{index}/update": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoUpdatePullRequest"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/push_mirrors": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListPushMirrors"];
    put?: never;
    post: operations["repoAddPushMirror"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/push_mirrors-sync": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoPushMirrorSync"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/push_mirrors/{name}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetPushMirrorByRemoteName"];
    put?: never;
    post?: never;
    delete: operations["repoDeletePushMirror"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/raw/{filepath}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetRawFile"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/releases": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListReleases"];
    put?: never;
    post: operations["repoCreateRelease"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/releases/latest": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetLatestRelease"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/releases/tags/{tag}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetReleaseByTag"];
    put?: never;
    post?: never;
    delete: operations["repoDeleteReleaseByTag"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/releases/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetRelease"];
    put?: never;
    post?: never;
    delete: operations["repoDeleteRelease"];
    options?: never;
    head?: never;
    patch: operations["repoEditRelease"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/releases/{id}/assets": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListReleaseAttachments"];
    put?: never;
    post: operations["repoCreateReleaseAttachment"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/releases/{id}/assets/{attachment_id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetReleaseAttachment"];
    put?: never;
    post?: never;
    delete: operations["repoDeleteReleaseAttachment"];
    options?: never;
    head?: never;
    patch: operations["repoEditReleaseAttachment"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/reviewers": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetReviewers"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/signing-key.gpg": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoSigningKey"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/signing-key.pub": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoSigningKeySSH"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/stargazers": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListStargazers"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/statuses/{sha}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListStatuses"];
    put?: never;
    post: operations["repoCreateStatus"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/subscribers": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListSubscribers"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/subscription": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentCheckSubscription"];
    put: operations["userCurrentPutSubscription"];
    post?: never;
    delete: operations["userCurrentDeleteSubscription"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/tag_protections": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListTagProtection"];
    put?: never;
    post: operations["repoCreateTagProtection"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/tag_protections/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetTagProtection"];
    put?: never;
    post?: never;
    delete: operations["repoDeleteTagProtection"];
    options?: never;
    head?: never;
    patch: operations["repoEditTagProtection"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/tags": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListTags"];
    put?: never;
    post: operations["repoCreateTag"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/tags/{tag}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetTag"];
    put?: never;
    post?: never;
    delete: operations["repoDeleteTag"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/teams": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListTeams"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/teams/{team}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoCheckTeam"];
    put: operations["repoAddTeam"];
    post?: never;
    delete: operations["repoDeleteTeam"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/times": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoTrackedTimes"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/times/{user}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userTrackedTimes"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/topics": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoListTopics"];
    put: operations["repoUpdateTopics"];
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/topics/{topic}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put: operations["repoAddTopic"];
    post?: never;
    delete: operations["repoDeleteTopic"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/transfer": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoTransfer"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/transfer/accept": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["acceptRepoTransfer"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/transfer/reject": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["rejectRepoTransfer"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/wiki/new": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["repoCreateWikiPage"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/wiki/page/{pageName}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetWikiPage"];
    put?: never;
    post?: never;
    delete: operations["repoDeleteWikiPage"];
    options?: never;
    head?: never;
    patch: operations["repoEditWikiPage"];
    trace?: never;
  };
  "/repos/{owner}/{repo}/wiki/pages": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetWikiPages"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{owner}/{repo}/wiki/revisions/{pageName}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetWikiPageRevisions"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repos/{template_owner}/{template_repo}/generate": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["generateRepo"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/repositories/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["repoGetByID"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/settings/api": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getGeneralAPISettings"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/settings/attachment": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getGeneralAttachmentSettings"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/settings/repository": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getGeneralRepositorySettings"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/settings/ui": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getGeneralUISettings"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/signing-key.gpg": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getSigningKey"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/signing-key.pub": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getSigningKeySSH"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/teams/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgGetTeam"];
    put?: never;
    post?: never;
    delete: operations["orgDeleteTeam"];
    options?: never;
    head?: never;
    patch: operations["orgEditTeam"];
    trace?: never;
  };
  "/teams/{id}/activities/feeds": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListTeamActivityFeeds"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/teams/{id}/members": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListTeamMembers"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/teams/{id}/members/{username}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListTeamMember"];
    put: operations["orgAddTeamMember"];
    post?: never;
    delete: operations["orgRemoveTeamMember"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/teams/{id}/repos": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListTeamRepos"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/teams/{id}/repos/{org}/{repo}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListTeamRepo"];
    put: operations["orgAddTeamRepository"];
    post?: never;
    delete: operations["orgRemoveTeamRepository"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/topics/search": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["topicSearch"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userGetCurrent"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/actions/jobs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getUserWorkflowJobs"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/actions/runners": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getUserRunners"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/actions/runners/registration-token": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userGetRunnerRegistrationToken"];
    put?: never;
    post: operations["userCreateRunnerRegistrationToken"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/actions/runners/{runner_id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getUserRunner"];
    put?: never;
    post?: never;
    delete: operations["deleteUserRunner"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/actions/runs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getUserWorkflowRuns"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/actions/secrets/{secretname}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put: operations["updateUserSecret"];
    post?: never;
    delete: operations["deleteUserSecret"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/actions/variables": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getUserVariablesList"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/actions/variables/{variablename}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getUserVariable"];
    put: operations["updateUserVariable"];
    post: operations["createUserVariable"];
    delete: operations["deleteUserVariable"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/applications/oauth2": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userGetOauth2Application"];
    put?: never;
    post: operations["userCreateOAuth2Application"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/applications/oauth2/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userGetOAuth2Application"];
    put?: never;
    post?: never;
    delete: operations["userDeleteOAuth2Application"];
    options?: never;
    head?: never;
    patch: operations["userUpdateOAuth2Application"];
    trace?: never;
  };
  "/user/avatar": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["userUpdateAvatar"];
    delete: operations["userDeleteAvatar"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/blocks": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListBlocks"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/blocks/{username}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCheckUserBlock"];
    put: operations["userBlockUser"];
    post?: never;
    delete: operations["userUnblockUser"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/emails": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListEmails"];
    put?: never;
    post: operations["userAddEmail"];
    delete: operations["userDeleteEmail"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/followers": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentListFollowers"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/following": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentListFollowing"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/following/{username}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentCheckFollowing"];
    put: operations["userCurrentPutFollow"];
    post?: never;
    delete: operations["userCurrentDeleteFollow"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/gpg_key_token": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getVerificationToken"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/gpg_key_verify": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post: operations["userVerifyGPGKey"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/gpg_keys": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentListGPGKeys"];
    put?: never;
    post: operations["userCurrentPostGPGKey"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/gpg_keys/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentGetGPGKey"];
    put?: never;
    post?: never;
    delete: operations["userCurrentDeleteGPGKey"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/hooks": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListHooks"];
    put?: never;
    post: operations["userCreateHook"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/hooks/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userGetHook"];
    put?: never;
    post?: never;
    delete: operations["userDeleteHook"];
    options?: never;
    head?: never;
    patch: operations["userEditHook"];
    trace?: never;
  };
  "/user/keys": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentListKeys"];
    put?: never;
    post: operations["userCurrentPostKey"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/keys/{id}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentGetKey"];
    put?: never;
    post?: never;
    delete: operations["userCurrentDeleteKey"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/orgs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListCurrentUserOrgs"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/repos": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentListRepos"];
    put?: never;
    post: operations["createCurrentUserRepo"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/settings": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getUserSettings"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch: operations["updateUserSettings"];
    trace?: never;
  };
  "/user/starred": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentListStarred"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/starred/{owner}/{repo}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentCheckStarring"];
    put: operations["userCurrentPutStar"];
    post?: never;
    delete: operations["userCurrentDeleteStar"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/stopwatches": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userGetStopWatches"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/subscriptions": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentListSubscriptions"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/teams": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListTeams"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/user/times": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCurrentTrackedTimes"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/search": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userSearch"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userGet"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/activities/feeds": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListActivityFeeds"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/followers": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListFollowers"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/following": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListFollowing"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/following/{target}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userCheckFollowing"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/gpg_keys": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListGPGKeys"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/heatmap": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userGetHeatmapData"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/keys": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListKeys"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/orgs": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgListUserOrgs"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/orgs/{org}/permissions": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["orgGetUserPermissions"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/repos": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListRepos"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/starred": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListStarred"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/subscriptions": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userListSubscriptions"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/tokens": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["userGetTokens"];
    put?: never;
    post: operations["userCreateToken"];
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/users/{username}/tokens/{token}": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get?: never;
    put?: never;
    post?: never;
    delete: operations["userDeleteAccessToken"];
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
  "/version": {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    get: operations["getVersion"];
    put?: never;
    post?: never;
    delete?: never;
    options?: never;
    head?: never;
    patch?: never;
    trace?: never;
  };
}
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    ActionRunnersResponse: {
      runners?: components["schemas"]["ActionRunner"][];
      total_count?: number;
    };
    ActionRunner: {
      busy?: boolean;
      ephemeral?: boolean;
      id?: number;
      labels?: components["schemas"]["ActionRunnerLabel"][];
      name?: string;
      status?: string;
    };
    CreateHookOption: {
      active?: boolean;
      authorization_header?: string;
      branch_filter?: string;
      config: components["schemas"]["CreateHookOptionConfig"];
      events?: string[];
      type:
        | "dingtalk"
        | "discord"
        | "gitea"
        | "gogs"
        | "msteams"
        | "slack"
        | "telegram"
        | "feishu"
        | "wechatwork"
        | "packagist";
    };
    EditHookOption: {
      active?: boolean;
      authorization_header?: string;
      branch_filter?: string;
      config?: {
        [key: string]: string;
      };
      events?: string[];
    };
    CreateUserOption: {
      created_at?: string;
      email: string;
      full_name?: string;
      login_name?: string;
      must_change_password?: boolean;
      password?: string;
      restricted?: boolean;
      send_notify?: boolean;
      source_id?: number;
      username: string;
      visibility?: string;
    };
    EditUserOption: {
      active?: boolean;
      admin?: boolean;
      allow_create_organization?: boolean;
      allow_git_hook?: boolean;
      allow_import_local?: boolean;
      description?: string;
      email?: string;
      full_name?: string;
      location?: string;
      login_name: string;
      max_repo_creation?: number;
      must_change_password?: boolean;
      password?: string;
      prohibit_login?: boolean;
      restricted?: boolean;
      source_id: number;
      visibility?: string;
      website?: string;
    };
    UserBadgeOption: {
      badge_slugs?: string[];
    };
    CreateKeyOption: {
      key: string;
      read_only?: boolean;
      title: string;
    };
    CreateOrgOption: {
      description?: string;
      email?: string;
      full_name?: string;
      location?: string;
      repo_admin_change_team_access?: boolean;
      username: string;
      visibility?: "public" | "limited" | "private";
      website?: string;
    };
    RenameUserOption: {
      new_username: string;
    };
    CreateRepoOption: {
      auto_init?: boolean;
      default_branch?: string;
      description?: string;
      gitignores?: string;
      issue_labels?: string;
      license?: string;
      name: string;
      object_format_name?: "sha1" | "sha256";
      private?: boolean;
      readme?: string;
      template?: boolean;
      trust_model?: "default" | "collaborator" | "committer" | "collaboratorcommitter";
    };
    MarkdownOption: {
      Context?: string;
      Mode?: string;
      Text?: string;
      Wiki?: boolean;
    };
    MarkupOption: {
      Context?: string;
      FilePath?: string;
      Mode?: string;
      Text?: string;
      Wiki?: boolean;
    };
    EditOrgOption: {
      description?: string;
      email?: string;
      full_name?: string;
      location?: string;
      repo_admin_change_team_access?: boolean;
      visibility?: "public" | "limited" | "private";
      website?: string;
    };
    CreateOrUpdateSecretOption: {
      data: string;
      description?: string;
    };
    UpdateVariableOption: {
      description?: string;
      name?: string;
      value: string;
    };
    CreateVariableOption: {
      description?: string;
      value: string;
    };
    UpdateUserAvatarOption: {
      image?: string;
    };
    CreateLabelOption: {
      color: string;
      description?: string;
      exclusive?: boolean;
      is_archived?: boolean;
      name: string;
    };
    EditLabelOption: {
      color?: string;
      description?: string;
      exclusive?: boolean;
      is_archived?: boolean;
      name?: string;
    };
    RenameOrgOption: {
      new_name: string;
    };
    CreateTeamOption: {
      can_create_org_repo?: boolean;
      description?: string;
      includes_all_repositories?: boolean;
      name: string;
      permission?: "read" | "write" | "admin";
      units?: string[];
      units_map?: {
        [key: string]: string;
      };
    };
    Team: {
      can_create_org_repo?: boolean;
      description?: string;
      id?: number;
      includes_all_repositories?: boolean;
      name?: string;
      organization?: components["schemas"]["Organization"];
      permission?: "none" | "read" | "write" | "admin" | "owner";
      units?: string[];
      units_map?: {
        [key: string]: string;
      };
    };
    MigrateRepoOptions: {
      auth_password?: string;
      auth_token?: string;
      auth_username?: string;
      aws_access_key_id?: string;
      aws_secret_access_key?: string;
      clone_addr: string;
      description?: string;
      issues?: boolean;
      labels?: boolean;
      lfs?: boolean;
      lfs_endpoint?: string;
      milestones?: boolean;
      mirror?: boolean;
      mirror_interval?: string;
      private?: boolean;
      pull_requests?: boolean;
      releases?: boolean;
      repo_name: string;
      repo_owner?: string;
      service?: "git" | "github" | "gitea" | "gitlab" | "gogs" | "onedev" | "gitbucket" | "codebase" | "codecommit";
      uid?: number;
      wiki?: boolean;
    };
    EditRepoOption: {
      allow_fast_forward_only_merge?: boolean;
      allow_manual_merge?: boolean;
      allow_merge_commits?: boolean;
      allow_rebase?: boolean;
      allow_rebase_explicit?: boolean;
      allow_rebase_update?: boolean;
      allow_squash_merge?: boolean;
      archived?: boolean;
      autodetect_manual_merge?: boolean;
      default_allow_maintainer_edit?: boolean;
      default_branch?: string;
      default_delete_branch_after_merge?: boolean;
      default_merge_style?: string;
      description?: string;
      enable_prune?: boolean;
      external_tracker?: components["schemas"]["ExternalTracker"];
      external_wiki?: components["schemas"]["ExternalWiki"];
      has_actions?: boolean;
      has_code?: boolean;
      has_issues?: boolean;
      has_packages?: boolean;
      has_projects?: boolean;
      has_pull_requests?: boolean;
      has_releases?: boolean;
      has_wiki?: boolean;
      ignore_whitespace_conflicts?: boolean;
      internal_tracker?: components["schemas"]["InternalTracker"];
      mirror_interval?: string;
      name?: string;
      private?: boolean;
      projects_mode?: string;
      template?: boolean;
      website?: string;
    };
    CreateActionWorkflowDispatch: {
      inputs?: {
        [key: string]: string;
      };
      ref: string;
    };
    UpdateRepoAvatarOption: {
      image?: string;
    };
    CreateBranchProtectionOption: {
      approvals_whitelist_teams?: string[];
      approvals_whitelist_username?: string[];
      block_admin_merge_override?: boolean;
      block_on_official_review_requests?: boolean;
      block_on_outdated_branch?: boolean;
      block_on_rejected_reviews?: boolean;
      branch_name?: string;
      dismiss_stale_approvals?: boolean;
      enable_approvals_whitelist?: boolean;
      enable_force_push?: boolean;
      enable_force_push_allowlist?: boolean;
      enable_merge_whitelist?: boolean;
      enable_push?: boolean;
      enable_push_whitelist?: boolean;
      enable_status_check?: boolean;
      force_push_allowlist_deploy_keys?: boolean;
      force_push_allowlist_teams?: string[];
      force_push_allowlist_usernames?: string[];
      ignore_stale_approvals?: boolean;
      merge_whitelist_teams?: string[];
      merge_whitelist_usernames?: string[];
      priority?: number;
      protected_file_patterns?: string;
      push_whitelist_deploy_keys?: boolean;
      push_whitelist_teams?: string[];
      push_whitelist_usernames?: string[];
      require_signed_commits?: boolean;
      required_approvals?: number;
      rule_name?: string;
      status_check_contexts?: string[];
      unprotected_file_patterns?: string;
    };
    UpdateBranchProtectionPriories: {
      ids?: number[];
    };
    EditBranchProtectionOption: {
      approvals_whitelist_teams?: string[];
      approvals_whitelist_username?: string[];
      block_admin_merge_override?: boolean;
      block_on_official_review_requests?: boolean;
      block_on_outdated_branch?: boolean;
      block_on_rejected_reviews?: boolean;
      dismiss_stale_approvals?: boolean;
      enable_approvals_whitelist?: boolean;
      enable_force_push?: boolean;
      enable_force_push_allowlist?: boolean;
      enable_merge_whitelist?: boolean;
      enable_push?: boolean;
      enable_push_whitelist?: boolean;
      enable_status_check?: boolean;
      force_push_allowlist_deploy_keys?: boolean;
      force_push_allowlist_teams?: string[];
      force_push_allowlist_usernames?: string[];
      ignore_stale_approvals?: boolean;
      merge_whitelist_teams?: string[];
      merge_whitelist_usernames?: string[];
      priority?: number;
      protected_file_patterns?: string;
      push_whitelist_deploy_keys?: boolean;
      push_whitelist_teams?: string[];
      push_whitelist_usernames?: string[];
      require_signed_commits?: boolean;
      required_approvals?: number;
      status_check_contexts?: string[];
      unprotected_file_patterns?: string;
    };
    CreateBranchRepoOption: {
      new_branch_name: string;
      old_branch_name?: string;
      old_ref_name?: string;
    };
    RenameBranchRepoOption: {
      name: string;
    };
    AddCollaboratorOption: {
      permission?: "read" | "write" | "admin";
    };
    ChangeFilesOptions: {
      author?: components["schemas"]["Identity"];
      branch?: string;
      committer?: components["schemas"]["Identity"];
      dates?: components["schemas"]["CommitDateOptions"];
      files: components["schemas"]["ChangeFileOperation"][];
      message?: string;
      new_branch?: string;
      signoff?: boolean;
    };
    UpdateFileOptions: {
      author?: components["schemas"]["Identity"];
      branch?: string;
      committer?: components["schemas"]["Identity"];
      content: string;
      dates?: components["schemas"]["CommitDateOptions"];
      from_path?: string;
      message?: string;
      new_branch?: string;
      sha: string;
      signoff?: boolean;
    };
    CreateFileOptions: {
      author?: components["schemas"]["Identity"];
      branch?: string;
      committer?: components["schemas"]["Identity"];
      content: string;
      dates?: components["schemas"]["CommitDateOptions"];
      message?: string;
      new_branch?: string;
      signoff?: boolean;
    };
    DeleteFileOptions: {
      author?: components["schemas"]["Identity"];
      branch?: string;
      committer?: components["schemas"]["Identity"];
      dates?: components["schemas"]["CommitDateOptions"];
      message?: string;
      new_branch?: string;
      sha: string;
      signoff?: boolean;
    };
    ApplyDiffPatchFileOptions: {
      author?: components["schemas"]["Identity"];
      branch?: string;
      committer?: components["schemas"]["Identity"];
      content: string;
      dates?: components["schemas"]["CommitDateOptions"];
      message?: string;
      new_branch?: string;
      signoff?: boolean;
    };
    GetFilesOptions: {
      files?: string[];
    };
    CreateForkOption: {
      name?: string;
      organization?: string;
    };
    EditGitHookOption: {
      content?: string;
    };
    CreateIssueOption: {
      assignee?: string;
      assignees?: string[];
      body?: string;
      closed?: boolean;
      due_date?: string;
      labels?: number[];
      milestone?: number;
      ref?: string;
      title: string;
    };
    EditIssueCommentOption: {
      body: string;
    };
    EditAttachmentOptions: {
      name?: string;
    };
    EditReactionOption: {
      content?: string;
    };
    EditIssueOption: {
      assignee?: string;
      assignees?: string[];
      body?: string;
      due_date?: string;
      milestone?: number;
      ref?: string;
      state?: string;
      title?: string;
      unset_due_date?: boolean;
    };
    IssueMeta: {
      index?: number;
      owner?: string;
      repo?: string;
    };
    CreateIssueCommentOption: {
      body: string;
    };
    EditDeadlineOption: {
      due_date: string;
    };
    IssueLabelsOption: {
      labels?: unknown[];
    };
    LockIssueOption: {
      lock_reason?: string;
    };
    AddTimeOption: {
      created?: string;
      time: number;
      user_name?: string;
    };
    MergeUpstreamRequest: {
      branch?: string;
      ff_only?: boolean;
    };
    CreateMilestoneOption: {
      description?: string;
      due_on?: string;
      state?: "open" | "closed";
      title?: string;
    };
    EditMilestoneOption: {
      description?: string;
      due_on?: string;
      state?: string;
      title?: string;
    };
    CreatePullRequestOption: {
      assignee?: string;
      assignees?: string[];
      base?: string;
      body?: string;
      due_date?: string;
      head?: string;
      labels?: number[];
      milestone?: number;
      reviewers?: string[];
      team_reviewers?: string[];
      title?: string;
    };
    EditPullRequestOption: {
      allow_maintainer_edit?: boolean;
      assignee?: string;
      assignees?: string[];
      base?: string;
      body?: string;
      due_date?: string;
      labels?: number[];
      milestone?: number;
      state?: string;
      title?: string;
      unset_due_date?: boolean;
    };
    MergePullRequestOption: {
      Do: "merge" | "rebase" | "rebase-merge" | "squash" | "fast-forward-only" | "manually-merged";
      MergeCommitID?: string;
      MergeMessageField?: string;
      MergeTitleField?: string;
      delete_branch_after_merge?: boolean;
      force_merge?: boolean;
      head_commit_id?: string;
      merge_when_checks_succeed?: boolean;
    };
    PullReviewRequestOptions: {
      reviewers?: string[];
      team_reviewers?: string[];
    };
    CreatePullReviewOptions: {
      body?: string;
      comments?: components["schemas"]["CreatePullReviewComment"][];
      commit_id?: string;
      event?: components["schemas"]["ReviewStateType"];
    };
    SubmitPullReviewOptions: {
      body?: string;
      event?: components["schemas"]["ReviewStateType"];
    };
    DismissPullReviewOptions: {
      message?: string;
      priors?: boolean;
    };
    CreatePushMirrorOption: {
      interval?: string;
      remote_address?: string;
      remote_password?: string;
      remote_username?: string;
      sync_on_commit?: boolean;
    };
    CreateReleaseOption: {
      body?: string;
      draft?: boolean;
      name?: string;
      prerelease?: boolean;
      tag_message?: string;
      tag_name: string;
      target_commitish?: string;
    };
    EditReleaseOption: {
      body?: string;
      draft?: boolean;
      name?: string;
      prerelease?: boolean;
      tag_name?: string;
      target_commitish?: string;
    };
    CreateStatusOption: {
      context?: string;
      description?: string;
      state?: "pending" | "success" | "error" | "failure" | "warning" | "skipped";
      target_url?: string;
    };
    CreateTagProtectionOption: {
      name_pattern?: string;
      whitelist_teams?: string[];
      whitelist_usernames?: string[];
    };
    EditTagProtectionOption: {
      name_pattern?: string;
      whitelist_teams?: string[];
      whitelist_usernames?: string[];
    };
    CreateTagOption: {
      message?: string;
      tag_name: string;
      target?: string;
    };
    RepoTopicOptions: {
      topics?: string[];
    };
    TransferRepoOption: {
      new_owner: string;
      team_ids?: number[];
    };
    CreateWikiPageOptions: {
      content_base64?: string;
      message?: string;
      title?: string;
    };
    GenerateRepoOption: {
      avatar?: boolean;
      default_branch?: string;
      description?: string;
      git_content?: boolean;
      git_hooks?: boolean;
      labels?: boolean;
      name: string;
      owner: string;
      private?: boolean;
      protected_branch?: boolean;
      topics?: boolean;
      webhooks?: boolean;
    };
    EditTeamOption: {
      can_create_org_repo?: boolean;
      description?: string;
      includes_all_repositories?: boolean;
      name: string;
      permission?: "read" | "write" | "admin";
      units?: string[];
      units_map?: {
        [key: string]: string;
      };
    };
    CreateOAuth2ApplicationOptions: {
      confidential_client?: boolean;
      name?: string;
      redirect_uris?: string[];
      skip_secondary_authorization?: boolean;
    };
    CreateEmailOption: {
      emails?: string[];
    };
    DeleteEmailOption: {
      emails?: string[];
    };
    CreateGPGKeyOption: {
      armored_public_key: string;
      armored_signature?: string;
    };
    UserSettingsOptions: {
      description?: string;
      diff_view_style?: string;
      full_name?: string;
      hide_activity?: boolean;
      hide_email?: boolean;
      language?: string;
      location?: string;
      theme?: string;
      website?: string;
    };
    User: {
      active?: boolean;
      avatar_url?: string;
      created?: string;
      description?: string;
      email?: string;
      followers_count?: number;
      following_count?: number;
      full_name?: string;
      html_url?: string;
      id?: number;
      is_admin?: boolean;
      language?: string;
      last_login?: string;
      location?: string;
      login?: string;
      login_name?: string;
      prohibit_login?: boolean;
      restricted?: boolean;
      source_id?: number;
      starred_repos_count?: number;
      visibility?: string;
      website?: string;
    };
    CreateAccessTokenOption: {
      name: string;
      scopes?: string[];
    };
    ActivityPub: {
      "@context"?: string;
    };
    ActionWorkflowJobsResponse: {
      jobs?: components["schemas"]["ActionWorkflowJob"][];
      total_count?: number;
    };
    ActionRunnerLabel: {
      id?: number;
      name?: string;
      type?: string;
    };
    ActionWorkflowRunsResponse: {
      total_count?: number;
      workflow_runs?: components["schemas"]["ActionWorkflowRun"][];
    };
    Cron: {
      exec_times?: number;
      name?: string;
      next?: string;
      prev?: string;
      schedule?: string;
    };
    Email: {
      email?: string;
      primary?: boolean;
      user_id?: number;
      username?: string;
      verified?: boolean;
    };
    Hook: {
      active?: boolean;
      authorization_header?: string;
      branch_filter?: string;
      config?: {
        [key: string]: string;
      };
      created_at?: string;
      events?: string[];
      id?: number;
      type?: string;
      updated_at?: string;
    };
    CreateHookOptionConfig: {
      [key: string]: string;
    };
    Organization: {
      avatar_url?: string;
      description?: string;
      email?: string;
      full_name?: string;
      id?: number;
      location?: string;
      name?: string;
      repo_admin_change_team_access?: boolean;
      username?: string;
      visibility?: string;
      website?: string;
    };
    Badge: {
      description?: string;
      id?: number;
      image_url?: string;
      slug?: string;
    };
    PublicKey: {
      created_at?: string;
      fingerprint?: string;
      id?: number;
      key?: string;
      key_type?: string;
      last_used_at?: string;
      read_only?: boolean;
      title?: string;
      url?: string;
      user?: components["schemas"]["User"];
    };
    Repository: {
      allow_fast_forward_only_merge?: boolean;
      allow_manual_merge?: boolean;
      allow_merge_commits?: boolean;
      allow_rebase?: boolean;
      allow_rebase_explicit?: boolean;
      allow_rebase_update?: boolean;
      allow_squash_merge?: boolean;
      archived?: boolean;
      archived_at?: string;
      autodetect_manual_merge?: boolean;
      avatar_url?: string;
      clone_url?: string;
      created_at?: string;
      default_allow_maintainer_edit?: boolean;
      default_branch?: string;
      default_delete_branch_after_merge?: boolean;
      default_merge_style?: string;
      description?: string;
      empty?: boolean;
      external_tracker?: components["schemas"]["ExternalTracker"];
      external_wiki?: components["schemas"]["ExternalWiki"];
      fork?: boolean;
      forks_count?: number;
      full_name?: string;
      has_actions?: boolean;
      has_code?: boolean;
      has_issues?: boolean;
      has_packages?: boolean;
      has_projects?: boolean;
      has_pull_requests?: boolean;
      has_releases?: boolean;
      has_wiki?: boolean;
      html_url?: string;
      id?: number;
      ignore_whitespace_conflicts?: boolean;
      internal?: boolean;
      internal_tracker?: components["schemas"]["InternalTracker"];
      language?: string;
      languages_url?: string;
      licenses?: string[];
      link?: string;
      mirror?: boolean;
      mirror_interval?: string;
      mirror_updated?: string;
      name?: string;
      object_format_name?: "sha1" | "sha256";
      open_issues_count?: number;
      open_pr_counter?: number;
      original_url?: string;
      owner?: components["schemas"]["User"];
      parent?: components["schemas"]["Repository"];
      permissions?: components["schemas"]["Permission"];
      private?: boolean;
      projects_mode?: string;
      release_counter?: number;
      repo_transfer?: components["schemas"]["RepoTransfer"];
      size?: number;
      ssh_url?: string;
      stars_count?: number;
      template?: boolean;
      topics?: string[];
      updated_at?: string;
      url?: string;
      watchers_count?: number;
      website?: string;
    };
    GitignoreTemplateInfo: {
      name?: string;
      source?: string;
    };
    LabelTemplate: {
      color?: string;
      description?: string;
      exclusive?: boolean;
      name?: string;
    };
    LicensesTemplateListEntry: {
      key?: string;
      name?: string;
      url?: string;
    };
    LicenseTemplateInfo: {
      body?: string;
      implementation?: string;
      key?: string;
      name?: string;
      url?: string;
    };
    NodeInfo: {
      metadata?: Record<string, never>;
      openRegistrations?: boolean;
      protocols?: string[];
      services?: components["schemas"]["NodeInfoServices"];
      software?: components["schemas"]["NodeInfoSoftware"];
      usage?: components["schemas"]["NodeInfoUsage"];
      version?: string;
    };
    NotificationThread: {
      id?: number;
      pinned?: boolean;
      repository?: components["schemas"]["Repository"];
      subject?: components["schemas"]["NotificationSubject"];
      unread?: boolean;
      updated_at?: string;
      url?: string;
    };
    NotificationCount: {
      new?: number;
    };
    Secret: {
      created_at?: string;
      description?: string;
      name?: string;
    };
    ActionVariable: {
      data?: string;
      description?: string;
      name?: string;
      owner_id?: number;
      repo_id?: number;
    };
    Activity: {
      act_user?: components["schemas"]["User"];
      act_user_id?: number;
      comment?: components["schemas"]["Comment"];
      comment_id?: number;
      content?: string;
      created?: string;
      id?: number;
      is_private?: boolean;
      op_type?:
        | "create_repo"
        | "rename_repo"
        | "star_repo"
        | "watch_repo"
        | "commit_repo"
        | "create_issue"
        | "create_pull_request"
        | "transfer_repo"
        | "push_tag"
        | "comment_issue"
        | "merge_pull_request"
        | "close_issue"
        | "reopen_issue"
        | "close_pull_request"
        | "reopen_pull_request"
        | "delete_tag"
        | "delete_branch"
        | "mirror_sync_push"
        | "mirror_sync_create"
        | "mirror_sync_delete"
        | "approve_pull_request"
        | "reject_pull_request"
        | "comment_pull"
        | "publish_release"
        | "pull_review_dismissed"
        | "pull_request_ready_for_review"
        | "auto_merge_pull_request";
      ref_name?: string;
      repo?: components["schemas"]["Repository"];
      repo_id?: number;
      user_id?: number;
    };
    Label: {
      color?: string;
      description?: string;
      exclusive?: boolean;
      id?: number;
      is_archived?: boolean;
      name?: string;
      url?: string;
    };
    Package: {
      created_at?: string;
      creator?: components["schemas"]["User"];
      html_url?: string;
      id?: number;
      name?: string;
      owner?: components["schemas"]["User"];
      repository?: components["schemas"]["Repository"];
      type?: string;
      version?: string;
    };
    PackageFile: {
      id?: number;
      md5?: string;
      name?: string;
      sha1?: string;
      sha256?: string;
      sha512?: string;
      size?: number;
    };
    Issue: {
      assets?: components["schemas"]["Attachment"][];
      assignee?: components["schemas"]["User"];
      assignees?: components["schemas"]["User"][];
      body?: string;
      closed_at?: string;
      comments?: number;
      created_at?: string;
      due_date?: string;
      html_url?: string;
      id?: number;
      is_locked?: boolean;
      labels?: components["schemas"]["Label"][];
      milestone?: components["schemas"]["Milestone"];
      number?: number;
      original_author?: string;
      original_author_id?: number;
      pin_order?: number;
      pull_request?: components["schemas"]["PullRequestMeta"];
      ref?: string;
      repository?: components["schemas"]["RepositoryMeta"];
      state?: components["schemas"]["StateType"];
      time_estimate?: number;
      title?: string;
      updated_at?: string;
      url?: string;
      user?: components["schemas"]["User"];
    };
    SearchResults: {
      data?: components["schemas"]["Repository"][];
      ok?: boolean;
    };
    ExternalTracker: {
      external_tracker_format?: string;
      external_tracker_regexp_pattern?: string;
      external_tracker_style?: string;
      external_tracker_url?: string;
    };
    ExternalWiki: {
      external_wiki_url?: string;
    };
    InternalTracker: {
      allow_only_contributors_to_track_time?: boolean;
      enable_issue_dependencies?: boolean;
      enable_time_tracker?: boolean;
    };
    ActionArtifactsResponse: {
      artifacts?: components["schemas"]["ActionArtifact"][];
      total_count?: number;
    };
    ActionArtifact: {
      archive_download_url?: string;
      created_at?: string;
      expired?: boolean;
      expires_at?: string;
      id?: number;
      name?: string;
      size_in_bytes?: number;
      updated_at?: string;
      url?: string;
      workflow_run?: components["schemas"]["ActionWorkflowRun"];
    };
    ActionWorkflowJob: {
      completed_at?: string;
      conclusion?: string;
      created_at?: string;
      head_branch?: string;
      head_sha?: string;
      html_url?: string;
      id?: number;
      labels?: string[];
      name?: string;
      run_attempt?: number;
      run_id?: number;
      run_url?: string;
      runner_id?: number;
      runner_name?: string;
      started_at?: string;
      status?: string;
      steps?: components["schemas"]["ActionWorkflowStep"][];
      url?: string;
    };
    ActionWorkflowRun: {
      actor?: components["schemas"]["User"];
      completed_at?: string;
      conclusion?: string;
      display_title?: string;
      event?: string;
      head_branch?: string;
      head_repository?: components["schemas"]["Repository"];
      head_sha?: string;
      html_url?: string;
      id?: number;
      path?: string;
      repository?: components["schemas"]["Repository"];
      repository_id?: number;
      run_attempt?: number;
      run_number?: number;
      started_at?: string;
      status?: string;
      trigger_actor?: components["schemas"]["User"];
      url?: string;
    };
    ActionTaskResponse: {
      total_count?: number;
      workflow_runs?: components["schemas"]["ActionTask"][];
    };
    ActionWorkflowResponse: {
      total_count?: number;
      workflows?: components["schemas"]["ActionWorkflow"][];
    };
    ActionWorkflow: {
      badge_url?: string;
      created_at?: string;
      deleted_at?: string;
      html_url?: string;
      id?: string;
      name?: string;
      path?: string;
      state?: string;
      updated_at?: string;
      url?: string;
    };
    BranchProtection: {
      approvals_whitelist_teams?: string[];
      approvals_whitelist_username?: string[];
      block_admin_merge_override?: boolean;
      block_on_official_review_requests?: boolean;
      block_on_outdated_branch?: boolean;
      block_on_rejected_reviews?: boolean;
      branch_name?: string;
      created_at?: string;
      dismiss_stale_approvals?: boolean;
      enable_approvals_whitelist?: boolean;
      enable_force_push?: boolean;
      enable_force_push_allowlist?: boolean;
      enable_merge_whitelist?: boolean;
      enable_push?: boolean;
      enable_push_whitelist?: boolean;
      enable_status_check?: boolean;
      force_push_allowlist_deploy_keys?: boolean;
      force_push_allowlist_teams?: string[];
      force_push_allowlist_usernames?: string[];
      ignore_stale_approvals?: boolean;
      merge_whitelist_teams?: string[];
      merge_whitelist_usernames?: string[];
      priority?: number;
      protected_file_patterns?: string;
      push_whitelist_deploy_keys?: boolean;
      push_whitelist_teams?: string[];
      push_whitelist_usernames?: string[];
      require_signed_commits?: boolean;
      required_approvals?: number;
      rule_name?: string;
      status_check_contexts?: string[];
      unprotected_file_patterns?: string;
      updated_at?: string;
    };
    Branch: {
      commit?: components["schemas"]["PayloadCommit"];
      effective_branch_protection_name?: string;
      enable_status_check?: boolean;
      name?: string;
      protected?: boolean;
      required_approvals?: number;
      status_check_contexts?: string[];
      user_can_merge?: boolean;
      user_can_push?: boolean;
    };
    RepoCollaboratorPermission: {
      permission?: string;
      role_name?: string;
      user?: components["schemas"]["User"];
    };
    Commit: {
      author?: components["schemas"]["User"];
      commit?: components["schemas"]["RepoCommit"];
      committer?: components["schemas"]["User"];
      created?: string;
      files?: components["schemas"]["CommitAffectedFiles"][];
      html_url?: string;
      parents?: components["schemas"]["CommitMeta"][];
      sha?: string;
      stats?: components["schemas"]["CommitStats"];
      url?: string;
    };
    APIError: {
      message?: string;
      url?: string;
    };
    CombinedStatus: {
      commit_url?: string;
      repository?: components["schemas"]["Repository"];
      sha?: string;
      state?: "pending" | "success" | "error" | "failure" | "warning" | "skipped";
      statuses?: components["schemas"]["CommitStatus"][];
      total_count?: number;
      url?: string;
    };
    CommitStatus: {
      context?: string;
      created_at?: string;
      creator?: components["schemas"]["User"];
      description?: string;
      id?: number;
      status?: "pending" | "success" | "error" | "failure" | "warning" | "skipped";
      target_url?: string;
      updated_at?: string;
      url?: string;
    };
    PullRequest: {
      additions?: number;
      allow_maintainer_edit?: boolean;
      assignee?: components["schemas"]["User"];
      assignees?: components["schemas"]["User"][];
      base?: components["schemas"]["PRBranchInfo"];
      body?: string;
      changed_files?: number;
      closed_at?: string;
      comments?: number;
      created_at?: string;
      deletions?: number;
      diff_url?: string;
      draft?: boolean;
      due_date?: string;
      head?: components["schemas"]["PRBranchInfo"];
      html_url?: string;
      id?: number;
      is_locked?: boolean;
      labels?: components["schemas"]["Label"][];
      merge_base?: string;
      merge_commit_sha?: string;
      mergeable?: boolean;
      merged?: boolean;
      merged_at?: string;
      merged_by?: components["schemas"]["User"];
      milestone?: components["schemas"]["Milestone"];
      number?: number;
      patch_url?: string;
      pin_order?: number;
      requested_reviewers?: components["schemas"]["User"][];
      requested_reviewers_teams?: components["schemas"]["Team"][];
      review_comments?: number;
      state?: components["schemas"]["StateType"];
      title?: string;
      updated_at?: string;
      url?: string;
      user?: components["schemas"]["User"];
    };
    Compare: {
      commits?: components["schemas"]["Commit"][];
      total_commits?: number;
    };
    ContentsResponse: {
      _links?: components["schemas"]["FileLinksResponse"];
      content?: string;
      download_url?: string;
      encoding?: string;
      git_url?: string;
      html_url?: string;
      last_author_date?: string;
      last_commit_message?: string;
      last_commit_sha?: string;
      last_committer_date?: string;
      lfs_oid?: string;
      lfs_size?: number;
      name?: string;
      path?: string;
      sha?: string;
      size?: number;
      submodule_git_url?: string;
      target?: string;
      type?: string;
      url?: string;
    };
    Identity: {
      email?: string;
      name?: string;
    };
    CommitDateOptions: {
      author?: string;
      committer?: string;
    };
    ChangeFileOperation: {
      content?: string;
      from_path?: string;
      operation: "create" | "update" | "upload" | "rename" | "delete";
      path: string;
      sha?: string;
    };
    FilesResponse: {
      commit?: components["schemas"]["FileCommitResponse"];
      files?: components["schemas"]["ContentsResponse"][];
      verification?: components["schemas"]["PayloadCommitVerification"];
    };
    ContentsExtResponse: {
      dir_contents?: components["schemas"]["ContentsResponse"][];
      file_contents?: components["schemas"]["ContentsResponse"];
    };
    FileResponse: {
      commit?: components["schemas"]["FileCommitResponse"];
      content?: components["schemas"]["ContentsResponse"];
      verification?: components["schemas"]["PayloadCommitVerification"];
    };
    FileDeleteResponse: {
      commit?: components["schemas"]["FileCommitResponse"];
      content?: unknown;
      verification?: components["schemas"]["PayloadCommitVerification"];
    };
    GitBlobResponse: {
      content?: string;
      encoding?: string;
      lfs_oid?: string;
      lfs_size?: number;
      sha?: string;
      size?: number;
      url?: string;
    };
    Note: {
      commit?: components["schemas"]["Commit"];
      message?: string;
    };
    Reference: {
      object?: components["schemas"]["GitObject"];
      ref?: string;
      url?: string;
    };
    AnnotatedTag: {
      message?: string;
      object?: components["schemas"]["AnnotatedTagObject"];
      sha?: string;
      tag?: string;
      tagger?: components["schemas"]["CommitUser"];
      url?: string;
      verification?: components["schemas"]["PayloadCommitVerification"];
    };
    GitTreeResponse: {
      page?: number;
      sha?: string;
      total_count?: number;
      tree?: components["schemas"]["GitEntry"][];
      truncated?: boolean;
      url?: string;
    };
    GitHook: {
      content?: string;
      is_active?: boolean;
      name?: string;
    };
    IssueConfig: {
      blank_issues_enabled?: boolean;
      contact_links?: components["schemas"]["IssueConfigContactLink"][];
    };
    IssueConfigValidation: {
      message?: string;
      valid?: boolean;
    };
    IssueTemplate: {
      about?: string;
      assignees?: components["schemas"]["IssueTemplateStringSlice"];
      body?: components["schemas"]["IssueFormField"][];
      content?: string;
      file_name?: string;
      labels?: components["schemas"]["IssueTemplateStringSlice"];
      name?: string;
      ref?: string;
      title?: string;
    };
    Comment: {
      assets?: components["schemas"]["Attachment"][];
      body?: string;
      created_at?: string;
      html_url?: string;
      id?: number;
      issue_url?: string;
      original_author?: string;
      original_author_id?: number;
      pull_request_url?: string;
      updated_at?: string;
      user?: components["schemas"]["User"];
    };
    Attachment: {
      browser_download_url?: string;
      created_at?: string;
      download_count?: number;
      id?: number;
      name?: string;
      size?: number;
      uuid?: string;
    };
    Reaction: {
      content?: string;
      created_at?: string;
      user?: components["schemas"]["User"];
    };
    IssueDeadline: {
      due_date?: string;
    };
    WatchInfo: {
      created_at?: string;
      ignored?: boolean;
      reason?: unknown;
      repository_url?: string;
      subscribed?: boolean;
      url?: string;
    };
    TimelineComment: {
      assignee?: components["schemas"]["User"];
      assignee_team?: components["schemas"]["Team"];
      body?: string;
      created_at?: string;
      dependent_issue?: components["schemas"]["Issue"];
      html_url?: string;
      id?: number;
      issue_url?: string;
      label?: components["schemas"]["Label"];
      milestone?: components["schemas"]["Milestone"];
      new_ref?: string;
      new_title?: string;
      old_milestone?: components["schemas"]["Milestone"];
      old_project_id?: number;
      old_ref?: string;
      old_title?: string;
      project_id?: number;
      pull_request_url?: string;
      ref_action?: string;
      ref_comment?: components["schemas"]["Comment"];
      ref_commit_sha?: string;
      ref_issue?: components["schemas"]["Issue"];
      removed_assignee?: boolean;
      resolve_doer?: components["schemas"]["User"];
      review_id?: number;
      tracked_time?: components["schemas"]["TrackedTime"];
      type?: string;
      updated_at?: string;
      user?: components["schemas"]["User"];
    };
    TrackedTime: {
      created?: string;
      id?: number;
      issue?: components["schemas"]["Issue"];
      issue_id?: number;
      time?: number;
      user_id?: number;
      user_name?: string;
    };
    DeployKey: {
      created_at?: string;
      fingerprint?: string;
      id?: number;
      key?: string;
      key_id?: number;
      read_only?: boolean;
      repository?: components["schemas"]["Repository"];
      title?: string;
      url?: string;
    };
    MergeUpstreamResponse: {
      merge_type?: string;
    };
    Milestone: {
      closed_at?: string;
      closed_issues?: number;
      created_at?: string;
      description?: string;
      due_on?: string;
      id?: number;
      open_issues?: number;
      state?: components["schemas"]["StateType"];
      title?: string;
      updated_at?: string;
    };
    NewIssuePinsAllowed: {
      issues?: boolean;
      pull_requests?: boolean;
    };
    ChangedFile: {
      additions?: number;
      changes?: number;
      contents_url?: string;
      deletions?: number;
      filename?: string;
      html_url?: string;
      previous_filename?: string;
      raw_url?: string;
      status?: string;
    };
    PullReview: {
      body?: string;
      comments_count?: number;
      commit_id?: string;
      dismissed?: boolean;
      html_url?: string;
      id?: number;
      official?: boolean;
      pull_request_url?: string;
      stale?: boolean;
      state?: components["schemas"]["ReviewStateType"];
      submitted_at?: string;
      team?: components["schemas"]["Team"];
      updated_at?: string;
      user?: components["schemas"]["User"];
    };
    CreatePullReviewComment: {
      body?: string;
      new_position?: number;
      old_position?: number;
      path?: string;
    };
    ReviewStateType: string;
    PullReviewComment: {
      body?: string;
      commit_id?: string;
      created_at?: string;
      diff_hunk?: string;
      html_url?: string;
      id?: number;
      original_commit_id?: string;
      original_position?: number;
      path?: string;
      position?: number;
      pull_request_review_id?: number;
      pull_request_url?: string;
      resolver?: components["schemas"]["User"];
      updated_at?: string;
      user?: components["schemas"]["User"];
    };
    PushMirror: {
      created?: string;
      interval?: string;
      last_error?: string;
      last_update?: string;
      remote_address?: string;
      remote_name?: string;
      repo_name?: string;
      sync_on_commit?: boolean;
    };
    Release: {
      assets?: components["schemas"]["Attachment"][];
      author?: components["schemas"]["User"];
      body?: string;
      created_at?: string;
      draft?: boolean;
      html_url?: string;
      id?: number;
      name?: string;
      prerelease?: boolean;
      published_at?: string;
      tag_name?: string;
      tarball_url?: string;
      target_commitish?: string;
      upload_url?: string;
      url?: string;
      zipball_url?: string;
    };
    TagProtection: {
      created_at?: string;
      id?: number;
      name_pattern?: string;
      updated_at?: string;
      whitelist_teams?: string[];
      whitelist_usernames?: string[];
    };
    Tag: {
      commit?: components["schemas"]["CommitMeta"];
      id?: string;
      message?: string;
      name?: string;
      tarball_url?: string;
      zipball_url?: string;
    };
    TopicName: {
      topics?: string[];
    };
    WikiPage: {
      commit_count?: number;
      content_base64?: string;
      footer?: string;
      html_url?: string;
      last_commit?: components["schemas"]["WikiCommit"];
      sidebar?: string;
      sub_url?: string;
      title?: string;
    };
    WikiPageMetaData: {
      html_url?: string;
      last_commit?: components["schemas"]["WikiCommit"];
      sub_url?: string;
      title?: string;
    };
    WikiCommitList: {
      commits?: components["schemas"]["WikiCommit"][];
      count?: number;
    };
    GeneralAPISettings: {
      default_git_trees_per_page?: number;
      default_max_blob_size?: number;
      default_max_response_size?: number;
      default_paging_num?: number;
      max_response_items?: number;
    };
    GeneralAttachmentSettings: {
      allowed_types?: string;
      enabled?: boolean;
      max_files?: number;
      max_size?: number;
    };
    GeneralRepoSettings: {
      http_git_disabled?: boolean;
      lfs_disabled?: boolean;
      migrations_disabled?: boolean;
      mirrors_disabled?: boolean;
      stars_disabled?: boolean;
      time_tracking_disabled?: boolean;
    };
    GeneralUISettings: {
      allowed_reactions?: string[];
      custom_emojis?: string[];
      default_theme?: string;
    };
    TopicResponse: {
      created?: string;
      id?: number;
      repo_count?: number;
      topic_name?: string;
      updated?: string;
    };
    OAuth2Application: {
      client_id?: string;
      client_secret?: string;
      confidential_client?: boolean;
      created?: string;
      id?: number;
      name?: string;
      redirect_uris?: string[];
      skip_secondary_authorization?: boolean;
    };
    GPGKey: {
      can_certify?: boolean;
      can_encrypt_comms?: boolean;
      can_encrypt_storage?: boolean;
      can_sign?: boolean;
      created_at?: string;
      emails?: components["schemas"]["GPGKeyEmail"][];
      expires_at?: string;
      id?: number;
      key_id?: string;
      primary_key_id?: string;
      public_key?: string;
      subkeys?: components["schemas"]["GPGKey"][];
      verified?: boolean;
    };
    UserSettings: {
      description?: string;
      diff_view_style?: string;
      full_name?: string;
      hide_activity?: boolean;
      hide_email?: boolean;
      language?: string;
      location?: string;
      theme?: string;
      website?: string;
    };
    StopWatch: {
      created?: string;
      duration?: string;
      issue_index?: number;
      issue_title?: string;
      repo_name?: string;
      repo_owner_name?: string;
      seconds?: number;
    };
    UserHeatmapData: {
      contributions?: number;
      timestamp?: components["schemas"]["TimeStamp"];
    };
    OrganizationPermissions: {
      can_create_repository?: boolean;
      can_read?: boolean;
      can_write?: boolean;
      is_admin?: boolean;
      is_owner?: boolean;
    };
    AccessToken: {
      created_at?: string;
      id?: number;
      last_used_at?: string;
      name?: string;
      scopes?: string[];
      sha1?: string;
      token_last_eight?: string;
    };
    ServerVersion: {
      version?: string;
    };
    Permission: {
      admin?: boolean;
      pull?: boolean;
      push?: boolean;
    };
    RepoTransfer: {
      doer?: components["schemas"]["User"];
      recipient?: components["schemas"]["User"];
      teams?: components["schemas"]["Team"][];
    };
    NodeInfoServices: {
      inbound?: string[];
      outbound?: string[];
    };
    NodeInfoSoftware: {
      homepage?: string;
      name?: string;
      repository?: string;
      version?: string;
    };
    NodeInfoUsage: {
      localComments?: number;
      localPosts?: number;
      users?: components["schemas"]["NodeInfoUsageUsers"];
    };
    NotificationSubject: {
      html_url?: string;
      latest_comment_html_url?: string;
      latest_comment_url?: string;
      state?: components["schemas"]["StateType"];
      title?: string;
      type?: components["schemas"]["NotifySubjectType"];
      url?: string;
    };
    PullRequestMeta: {
      draft?: boolean;
      html_url?: string;
      merged?: boolean;
      merged_at?: string;
    };
    RepositoryMeta: {
      full_name?: string;
      id?: number;
      name?: string;
      owner?: string;
    };
    StateType: string;
    ActionWorkflowStep: {
      completed_at?: string;
      conclusion?: string;
      name?: string;
      number?: number;
      started_at?: string;
      status?: string;
    };
    ActionTask: {
      created_at?: string;
      display_title?: string;
      event?: string;
      head_branch?: string;
      head_sha?: string;
      id?: number;
      name?: string;
      run_number?: number;
      run_started_at?: string;
      status?: string;
      updated_at?: string;
      url?: string;
      workflow_id?: string;
    };
    PayloadCommit: {
      added?: string[];
      author?: components["schemas"]["PayloadUser"];
      committer?: components["schemas"]["PayloadUser"];
      id?: string;
      message?: string;
      modified?: string[];
      removed?: string[];
      timestamp?: string;
      url?: string;
      verification?: components["schemas"]["PayloadCommitVerification"];
    };
    RepoCommit: {
      author?: components["schemas"]["CommitUser"];
      committer?: components["schemas"]["CommitUser"];
      message?: string;
      tree?: components["schemas"]["CommitMeta"];
      url?: string;
      verification?: components["schemas"]["PayloadCommitVerification"];
    };
    CommitAffectedFiles: {
      filename?: string;
      status?: string;
    };
    CommitMeta: {
      created?: string;
      sha?: string;
      url?: string;
    };
    CommitStats: {
      additions?: number;
      deletions?: number;
      total?: number;
    };
    PRBranchInfo: {
      label?: string;
      ref?: string;
      repo?: components["schemas"]["Repository"];
      repo_id?: number;
      sha?: string;
    };
    FileLinksResponse: {
      git?: string;
      html?: string;
      self?: string;
    };
    FileCommitResponse: {
      author?: components["schemas"]["CommitUser"];
      committer?: components["schemas"]["CommitUser"];
      created?: string;
      html_url?: string;
      message?: string;
      parents?: components["schemas"]["CommitMeta"][];
      sha?: string;
      tree?: components["schemas"]["CommitMeta"];
      url?: string;
    };
    PayloadCommitVerification: {
      payload?: string;
      reason?: string;
      signature?: string;
      signer?: components["schemas"]["PayloadUser"];
      verified?: boolean;
    };
    GitObject: {
      sha?: string;
      type?: string;
      url?: string;
    };
    AnnotatedTagObject: {
      sha?: string;
      type?: string;
      url?: string;
    };
    CommitUser: {
      date?: string;
      email?: string;
      name?: string;
    };
    GitEntry: {
      mode?: string;
      path?: string;
      sha?: string;
      size?: number;
      type?: string;
      url?: string;
    };
    IssueConfigContactLink: {
      about?: string;
      name?: string;
      url?: string;
    };
    IssueTemplateStringSlice: string[];
    IssueFormField: {
      attributes?: {
        [key: string]: unknown;
      };
      id?: string;
      type?: components["schemas"]["IssueFormFieldType"];
      validations?: {
        [key: string]: unknown;
      };
      visible?: components["schemas"]["IssueFormFieldVisible"][];
    };
    WikiCommit: {
      author?: components["schemas"]["CommitUser"];
      commiter?: components["schemas"]["CommitUser"];
      message?: string;
      sha?: string;
    };
    GPGKeyEmail: {
      email?: string;
      verified?: boolean;
    };
    TimeStamp: number;
    NodeInfoUsageUsers: {
      activeHalfyear?: number;
      activeMonth?: number;
      total?: number;
    };
    NotifySubjectType: string;
    PayloadUser: {
      email?: string;
      name?: string;
      username?: string;
    };
    IssueFormFieldType: string;
    IssueFormFieldVisible: string;
  };
  responses: {
    ActivityPub: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActivityPub"];
        "text/html": components["schemas"]["ActivityPub"];
      };
    };
    empty: {
      headers: {
        [name: string]: unknown;
      };
      content?: never;
    };
    WorkflowJobsList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActionWorkflowJobsResponse"];
        "text/html": components["schemas"]["ActionWorkflowJobsResponse"];
      };
    };
    error: {
      headers: {
        message?: string;
        url?: string;
        [name: string]: unknown;
      };
      content?: never;
    };
    notFound: {
      headers: {
        [name: string]: unknown;
      };
      content?: never;
    };
    RegistrationToken: {
      headers: {
        token?: string;
        [name: string]: unknown;
      };
      content?: never;
    };
    WorkflowRunsList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActionWorkflowRunsResponse"];
        "text/html": components["schemas"]["ActionWorkflowRunsResponse"];
      };
    };
    CronList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Cron"][];
        "text/html": components["schemas"]["Cron"][];
      };
    };
    forbidden: {
      headers: {
        message?: string;
        url?: string;
        [name: string]: unknown;
      };
      content?: never;
    };
    EmailList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Email"][];
        "text/html": components["schemas"]["Email"][];
      };
    };
    HookList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Hook"][];
        "text/html": components["schemas"]["Hook"][];
      };
    };
    Hook: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Hook"];
        "text/html": components["schemas"]["Hook"];
      };
    };
    OrganizationList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Organization"][];
        "text/html": components["schemas"]["Organization"][];
      };
    };
    StringSlice: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": string[];
        "text/html": string[];
      };
    };
    UserList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["User"][];
        "text/html": components["schemas"]["User"][];
      };
    };
    User: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["User"];
        "text/html": components["schemas"]["User"];
      };
    };
    validationError: {
      headers: {
        message?: string;
        url?: string;
        [name: string]: unknown;
      };
      content?: never;
    };
    BadgeList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Badge"][];
        "text/html": components["schemas"]["Badge"][];
      };
    };
    PublicKey: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["PublicKey"];
        "text/html": components["schemas"]["PublicKey"];
      };
    };
    Organization: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Organization"];
        "text/html": components["schemas"]["Organization"];
      };
    };
    Repository: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Repository"];
        "text/html": components["schemas"]["Repository"];
      };
    };
    GitignoreTemplateList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": string[];
        "text/html": string[];
      };
    };
    GitignoreTemplateInfo: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["GitignoreTemplateInfo"];
        "text/html": components["schemas"]["GitignoreTemplateInfo"];
      };
    };
    LabelTemplateList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": string[];
        "text/html": string[];
      };
    };
    LabelTemplateInfo: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["LabelTemplate"][];
        "text/html": components["schemas"]["LabelTemplate"][];
      };
    };
    LicenseTemplateList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["LicensesTemplateListEntry"][];
        "text/html": components["schemas"]["LicensesTemplateListEntry"][];
      };
    };
    LicenseTemplateInfo: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["LicenseTemplateInfo"];
        "text/html": components["schemas"]["LicenseTemplateInfo"];
      };
    };
    MarkdownRender: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": string;
        "text/html": string;
      };
    };
    MarkupRender: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": string;
        "text/html": string;
      };
    };
    NodeInfo: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["NodeInfo"];
        "text/html": components["schemas"]["NodeInfo"];
      };
    };
    NotificationThreadList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["NotificationThread"][];
        "text/html": components["schemas"]["NotificationThread"][];
      };
    };
    NotificationCount: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["NotificationCount"];
        "text/html": components["schemas"]["NotificationCount"];
      };
    };
    NotificationThread: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["NotificationThread"];
        "text/html": components["schemas"]["NotificationThread"];
      };
    };
    SecretList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Secret"][];
        "text/html": components["schemas"]["Secret"][];
      };
    };
    VariableList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActionVariable"][];
        "text/html": components["schemas"]["ActionVariable"][];
      };
    };
    ActionVariable: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActionVariable"];
        "text/html": components["schemas"]["ActionVariable"];
      };
    };
    ActivityFeedsList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Activity"][];
        "text/html": components["schemas"]["Activity"][];
      };
    };
    LabelList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Label"][];
        "text/html": components["schemas"]["Label"][];
      };
    };
    Label: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Label"];
        "text/html": components["schemas"]["Label"];
      };
    };
    RepositoryList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Repository"][];
        "text/html": components["schemas"]["Repository"][];
      };
    };
    TeamList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Team"][];
        "text/html": components["schemas"]["Team"][];
      };
    };
    Team: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Team"];
        "text/html": components["schemas"]["Team"];
      };
    };
    PackageList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Package"][];
        "text/html": components["schemas"]["Package"][];
      };
    };
    Package: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Package"];
        "text/html": components["schemas"]["Package"];
      };
    };
    PackageFileList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["PackageFile"][];
        "text/html": components["schemas"]["PackageFile"][];
      };
    };
    IssueList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Issue"][];
        "text/html": components["schemas"]["Issue"][];
      };
    };
    SearchResults: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["SearchResults"];
        "text/html": components["schemas"]["SearchResults"];
      };
    };
    ArtifactsList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActionArtifactsResponse"];
        "text/html": components["schemas"]["ActionArtifactsResponse"];
      };
    };
    Artifact: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActionArtifact"];
        "text/html": components["schemas"]["ActionArtifact"];
      };
    };
    WorkflowJob: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActionWorkflowJob"];
        "text/html": components["schemas"]["ActionWorkflowJob"];
      };
    };
    WorkflowRun: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActionWorkflowRun"];
        "text/html": components["schemas"]["ActionWorkflowRun"];
      };
    };
    TasksList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActionTaskResponse"];
        "text/html": components["schemas"]["ActionTaskResponse"];
      };
    };
    conflict: {
      headers: {
        [name: string]: unknown;
      };
      content?: never;
    };
    ActionWorkflowList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActionWorkflowResponse"];
        "text/html": components["schemas"]["ActionWorkflowResponse"];
      };
    };
    ActionWorkflow: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ActionWorkflow"];
        "text/html": components["schemas"]["ActionWorkflow"];
      };
    };
    BranchProtectionList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["BranchProtection"][];
        "text/html": components["schemas"]["BranchProtection"][];
      };
    };
    BranchProtection: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["BranchProtection"];
        "text/html": components["schemas"]["BranchProtection"];
      };
    };
    repoArchivedError: {
      headers: {
        message?: string;
        url?: string;
        [name: string]: unknown;
      };
      content?: never;
    };
    BranchList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Branch"][];
        "text/html": components["schemas"]["Branch"][];
      };
    };
    Branch: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Branch"];
        "text/html": components["schemas"]["Branch"];
      };
    };
    RepoCollaboratorPermission: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["RepoCollaboratorPermission"];
        "text/html": components["schemas"]["RepoCollaboratorPermission"];
      };
    };
    CommitList: {
      headers: {
        "X-HasMore"?: boolean;
        "X-Page"?: number;
        "X-PageCount"?: number;
        "X-PerPage"?: number;
        "X-Total"?: number;
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Commit"][];
        "text/html": components["schemas"]["Commit"][];
      };
    };
    EmptyRepository: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["APIError"];
        "text/html": components["schemas"]["APIError"];
      };
    };
    CombinedStatus: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["CombinedStatus"];
        "text/html": components["schemas"]["CombinedStatus"];
      };
    };
    CommitStatusList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["CommitStatus"][];
        "text/html": components["schemas"]["CommitStatus"][];
      };
    };
    PullRequest: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["PullRequest"];
        "text/html": components["schemas"]["PullRequest"];
      };
    };
    Compare: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Compare"];
        "text/html": components["schemas"]["Compare"];
      };
    };
    ContentsListResponse: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ContentsResponse"][];
        "text/html": components["schemas"]["ContentsResponse"][];
      };
    };
    FilesResponse: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["FilesResponse"];
        "text/html": components["schemas"]["FilesResponse"];
      };
    };
    ContentsExtResponse: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ContentsExtResponse"];
        "text/html": components["schemas"]["ContentsExtResponse"];
      };
    };
    ContentsResponse: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ContentsResponse"];
        "text/html": components["schemas"]["ContentsResponse"];
      };
    };
    FileResponse: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["FileResponse"];
        "text/html": components["schemas"]["FileResponse"];
      };
    };
    FileDeleteResponse: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["FileDeleteResponse"];
        "text/html": components["schemas"]["FileDeleteResponse"];
      };
    };
    GitBlobResponse: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["GitBlobResponse"];
        "text/html": components["schemas"]["GitBlobResponse"];
      };
    };
    Commit: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Commit"];
        "text/html": components["schemas"]["Commit"];
      };
    };
    string: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": string;
        "text/html": string;
      };
    };
    Note: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Note"];
        "text/html": components["schemas"]["Note"];
      };
    };
    ReferenceList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Reference"][];
        "text/html": components["schemas"]["Reference"][];
      };
    };
    AnnotatedTag: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["AnnotatedTag"];
        "text/html": components["schemas"]["AnnotatedTag"];
      };
    };
    GitTreeResponse: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["GitTreeResponse"];
        "text/html": components["schemas"]["GitTreeResponse"];
      };
    };
    GitHookList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["GitHook"][];
        "text/html": components["schemas"]["GitHook"][];
      };
    };
    GitHook: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["GitHook"];
        "text/html": components["schemas"]["GitHook"];
      };
    };
    RepoIssueConfig: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["IssueConfig"];
        "text/html": components["schemas"]["IssueConfig"];
      };
    };
    RepoIssueConfigValidation: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["IssueConfigValidation"];
        "text/html": components["schemas"]["IssueConfigValidation"];
      };
    };
    IssueTemplates: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["IssueTemplate"][];
        "text/html": components["schemas"]["IssueTemplate"][];
      };
    };
    Issue: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Issue"];
        "text/html": components["schemas"]["Issue"];
      };
    };
    CommentList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Comment"][];
        "text/html": components["schemas"]["Comment"][];
      };
    };
    Comment: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Comment"];
        "text/html": components["schemas"]["Comment"];
      };
    };
    AttachmentList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Attachment"][];
        "text/html": components["schemas"]["Attachment"][];
      };
    };
    Attachment: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Attachment"];
        "text/html": components["schemas"]["Attachment"];
      };
    };
    ReactionList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Reaction"][];
        "text/html": components["schemas"]["Reaction"][];
      };
    };
    Reaction: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Reaction"];
        "text/html": components["schemas"]["Reaction"];
      };
    };
    IssueDeadline: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["IssueDeadline"];
        "text/html": components["schemas"]["IssueDeadline"];
      };
    };
    WatchInfo: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["WatchInfo"];
        "text/html": components["schemas"]["WatchInfo"];
      };
    };
    TimelineList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["TimelineComment"][];
        "text/html": components["schemas"]["TimelineComment"][];
      };
    };
    TrackedTimeList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["TrackedTime"][];
        "text/html": components["schemas"]["TrackedTime"][];
      };
    };
    TrackedTime: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["TrackedTime"];
        "text/html": components["schemas"]["TrackedTime"];
      };
    };
    DeployKeyList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["DeployKey"][];
        "text/html": components["schemas"]["DeployKey"][];
      };
    };
    DeployKey: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["DeployKey"];
        "text/html": components["schemas"]["DeployKey"];
      };
    };
    LanguageStatistics: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": {
          [key: string]: number;
        };
        "text/html": {
          [key: string]: number;
        };
      };
    };
    LicensesList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": string[];
        "text/html": string[];
      };
    };
    MergeUpstreamResponse: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["MergeUpstreamResponse"];
        "text/html": components["schemas"]["MergeUpstreamResponse"];
      };
    };
    MilestoneList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Milestone"][];
        "text/html": components["schemas"]["Milestone"][];
      };
    };
    Milestone: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Milestone"];
        "text/html": components["schemas"]["Milestone"];
      };
    };
    RepoNewIssuePinsAllowed: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["NewIssuePinsAllowed"];
        "text/html": components["schemas"]["NewIssuePinsAllowed"];
      };
    };
    PullRequestList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["PullRequest"][];
        "text/html": components["schemas"]["PullRequest"][];
      };
    };
    ChangedFileList: {
      headers: {
        "X-HasMore"?: boolean;
        "X-Page"?: number;
        "X-PageCount"?: number;
        "X-PerPage"?: number;
        "X-Total"?: number;
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ChangedFile"][];
        "text/html": components["schemas"]["ChangedFile"][];
      };
    };
    PullReviewList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["PullReview"][];
        "text/html": components["schemas"]["PullReview"][];
      };
    };
    PullReview: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["PullReview"];
        "text/html": components["schemas"]["PullReview"];
      };
    };
    PullReviewCommentList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["PullReviewComment"][];
        "text/html": components["schemas"]["PullReviewComment"][];
      };
    };
    PushMirrorList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["PushMirror"][];
        "text/html": components["schemas"]["PushMirror"][];
      };
    };
    PushMirror: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["PushMirror"];
        "text/html": components["schemas"]["PushMirror"];
      };
    };
    ReleaseList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Release"][];
        "text/html": components["schemas"]["Release"][];
      };
    };
    Release: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Release"];
        "text/html": components["schemas"]["Release"];
      };
    };
    CommitStatus: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["CommitStatus"];
        "text/html": components["schemas"]["CommitStatus"];
      };
    };
    TagProtectionList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["TagProtection"][];
        "text/html": components["schemas"]["TagProtection"][];
      };
    };
    TagProtection: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["TagProtection"];
        "text/html": components["schemas"]["TagProtection"];
      };
    };
    TagList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Tag"][];
        "text/html": components["schemas"]["Tag"][];
      };
    };
    Tag: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["Tag"];
        "text/html": components["schemas"]["Tag"];
      };
    };
    TopicNames: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["TopicName"];
        "text/html": components["schemas"]["TopicName"];
      };
    };
    invalidTopicsError: {
      headers: {
        invalidTopics?: string[];
        message?: string;
        [name: string]: unknown;
      };
      content?: never;
    };
    WikiPage: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["WikiPage"];
        "text/html": components["schemas"]["WikiPage"];
      };
    };
    WikiPageList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["WikiPageMetaData"][];
        "text/html": components["schemas"]["WikiPageMetaData"][];
      };
    };
    WikiCommitList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["WikiCommitList"];
        "text/html": components["schemas"]["WikiCommitList"];
      };
    };
    GeneralAPISettings: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["GeneralAPISettings"];
        "text/html": components["schemas"]["GeneralAPISettings"];
      };
    };
    GeneralAttachmentSettings: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["GeneralAttachmentSettings"];
        "text/html": components["schemas"]["GeneralAttachmentSettings"];
      };
    };
    GeneralRepoSettings: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["GeneralRepoSettings"];
        "text/html": components["schemas"]["GeneralRepoSettings"];
      };
    };
    GeneralUISettings: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["GeneralUISettings"];
        "text/html": components["schemas"]["GeneralUISettings"];
      };
    };
    TopicListResponse: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["TopicResponse"][];
        "text/html": components["schemas"]["TopicResponse"][];
      };
    };
    OAuth2ApplicationList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["OAuth2Application"][];
        "text/html": components["schemas"]["OAuth2Application"][];
      };
    };
    OAuth2Application: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["OAuth2Application"];
        "text/html": components["schemas"]["OAuth2Application"];
      };
    };
    GPGKey: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["GPGKey"];
        "text/html": components["schemas"]["GPGKey"];
      };
    };
    GPGKeyList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["GPGKey"][];
        "text/html": components["schemas"]["GPGKey"][];
      };
    };
    PublicKeyList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["PublicKey"][];
        "text/html": components["schemas"]["PublicKey"][];
      };
    };
    UserSettings: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["UserSettings"][];
        "text/html": components["schemas"]["UserSettings"][];
      };
    };
    StopWatchList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["StopWatch"][];
        "text/html": components["schemas"]["StopWatch"][];
      };
    };
    UserHeatmapData: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["UserHeatmapData"][];
        "text/html": components["schemas"]["UserHeatmapData"][];
      };
    };
    OrganizationPermissions: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["OrganizationPermissions"];
        "text/html": components["schemas"]["OrganizationPermissions"];
      };
    };
    AccessTokenList: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["AccessToken"][];
        "text/html": components["schemas"]["AccessToken"][];
      };
    };
    AccessToken: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["AccessToken"];
        "text/html": components["schemas"]["AccessToken"];
      };
    };
    ServerVersion: {
      headers: {
        [name: string]: unknown;
      };
      content: {
        "application/json": components["schemas"]["ServerVersion"];
        "text/html": components["schemas"]["ServerVersion"];
      };
    };
  };
  parameters: never;
  requestBodies: {
    CreateOAuth2ApplicationOptions: {
      content: {
        "application/json": components["schemas"]["CreateOAuth2ApplicationOptions"];
        "text/plain": components["schemas"]["CreateOAuth2ApplicationOptions"];
      };
    };
    CreateWikiPageOptions: {
      content: {
        "application/json": components["schemas"]["CreateWikiPageOptions"];
      };
    };
    EditLabelOption: {
      content: {
        "application/json": components["schemas"]["EditLabelOption"];
      };
    };
    CreateKeyOption: {
      content: {
        "application/json": components["schemas"]["CreateKeyOption"];
      };
    };
    CreateOrgOption: {
      content: {
        "application/json": components["schemas"]["CreateOrgOption"];
      };
    };
    IssueLabelsOption: {
      content: {
        "application/json": components["schemas"]["IssueLabelsOption"];
      };
    };
    UpdateUserAvatarOption: {
      content: {
        "application/json": components["schemas"]["UpdateUserAvatarOption"];
        "text/plain": components["schemas"]["UpdateUserAvatarOption"];
      };
    };
    CreateHookOption: {
      content: {
        "application/json": components["schemas"]["CreateHookOption"];
      };
    };
    EditReactionOption: {
      content: {
        "application/json": components["schemas"]["EditReactionOption"];
      };
    };
    EditHookOption: {
      content: {
        "application/json": components["schemas"]["EditHookOption"];
      };
    };
    CreateRepoOption: {
      content: {
        "application/json": components["schemas"]["CreateRepoOption"];
      };
    };
    CreateOrUpdateSecretOption: {
      content: {
        "application/json": components["schemas"]["CreateOrUpdateSecretOption"];
      };
    };
    UpdateVariableOption: {
      content: {
        "application/json": components["schemas"]["UpdateVariableOption"];
      };
    };
    CreateVariableOption: {
      content: {
        "application/json": components["schemas"]["CreateVariableOption"];
      };
    };
    CreateLabelOption: {
      content: {
        "application/json": components["schemas"]["CreateLabelOption"];
      };
    };
    EditIssueCommentOption: {
      content: {
        "application/json": components["schemas"]["EditIssueCommentOption"];
      };
    };
    issueCreateIssueCommentAttachment: {
      content: {
        "multipart/form-data": {
          attachment: string;
        };
      };
    };
    EditAttachmentOptions: {
      content: {
        "application/json": components["schemas"]["EditAttachmentOptions"];
      };
    };
    IssueMeta: {
      content: {
        "application/json": components["schemas"]["IssueMeta"];
        "text/plain": components["schemas"]["IssueMeta"];
      };
    };
    PullReviewRequestOptions: {
      content: {
        "application/json": components["schemas"]["PullReviewRequestOptions"];
        "text/plain": components["schemas"]["PullReviewRequestOptions"];
      };
    };
  };
  headers: never;
  pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
  activitypubPerson: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        "user-id": number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActivityPub"];
    };
  };
  activitypubPersonInbox: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        "user-id": number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
    };
  };
  listAdminWorkflowJobs: {
    parameters: {
      query?: {
        status?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WorkflowJobsList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getAdminRunners: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["schemas"]["ActionRunnersResponse"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  adminCreateRunnerRegistrationToken: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RegistrationToken"];
    };
  };
  getAdminRunner: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        runner_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["schemas"]["ActionRunner"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  deleteAdminRunner: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        runner_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  listAdminWorkflowRuns: {
    parameters: {
      query?: {
        event?: string;
        branch?: string;
        status?: string;
        actor?: string;
        head_sha?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WorkflowRunsList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  adminCronList: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["CronList"];
      403: components["responses"]["forbidden"];
    };
  };
  adminCronRun: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        task: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  adminGetAllEmails: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["EmailList"];
      403: components["responses"]["forbidden"];
    };
  };
  adminSearchEmails: {
    parameters: {
      query?: {
        q?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["EmailList"];
      403: components["responses"]["forbidden"];
    };
  };
  adminListHooks: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
        type?: "system" | "default" | "all";
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["HookList"];
    };
  };
  adminCreateHook: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: components["requestBodies"]["CreateHookOption"];
    responses: {
      201: components["responses"]["Hook"];
    };
  };
  adminGetHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Hook"];
    };
  };
  adminDeleteHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
    };
  };
  adminEditHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditHookOption"];
    responses: {
      200: components["responses"]["Hook"];
    };
  };
  adminGetAllOrgs: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["OrganizationList"];
      403: components["responses"]["forbidden"];
    };
  };
  adminGetRunnerRegistrationToken: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RegistrationToken"];
    };
  };
  adminUnadoptedList: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
        pattern?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["StringSlice"];
      403: components["responses"]["forbidden"];
    };
  };
  adminAdoptRepository: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  adminDeleteUnadoptedRepository: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
    };
  };
  adminSearchUsers: {
    parameters: {
      query?: {
        source_id?: number;
        login_name?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      403: components["responses"]["forbidden"];
    };
  };
  adminCreateUser: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateUserOption"];
      };
    };
    responses: {
      201: components["responses"]["User"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      422: components["responses"]["validationError"];
    };
  };
  adminDeleteUser: {
    parameters: {
      query?: {
        purge?: boolean;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  adminEditUser: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditUserOption"];
      };
    };
    responses: {
      200: components["responses"]["User"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      422: components["responses"]["validationError"];
    };
  };
  adminListUserBadges: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["BadgeList"];
      404: components["responses"]["notFound"];
    };
  };
  adminAddUserBadges: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["UserBadgeOption"];
      };
    };
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
    };
  };
  adminDeleteUserBadges: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["UserBadgeOption"];
        "text/plain": components["schemas"]["UserBadgeOption"];
      };
    };
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      422: components["responses"]["validationError"];
    };
  };
  adminCreatePublicKey: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateKeyOption"];
    responses: {
      201: components["responses"]["PublicKey"];
      403: components["responses"]["forbidden"];
      422: components["responses"]["validationError"];
    };
  };
  adminDeleteUserPublicKey: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  adminCreateOrg: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody: components["requestBodies"]["CreateOrgOption"];
    responses: {
      201: components["responses"]["Organization"];
      403: components["responses"]["forbidden"];
      422: components["responses"]["validationError"];
    };
  };
  adminRenameUser: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["RenameUserOption"];
        "text/plain": components["schemas"]["RenameUserOption"];
      };
    };
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      422: components["responses"]["validationError"];
    };
  };
  adminCreateRepo: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["CreateRepoOption"];
      };
    };
    responses: {
      201: components["responses"]["Repository"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      409: components["responses"]["error"];
      422: components["responses"]["validationError"];
    };
  };
  listGitignoresTemplates: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GitignoreTemplateList"];
    };
  };
  getGitignoreTemplateInfo: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GitignoreTemplateInfo"];
      404: components["responses"]["notFound"];
    };
  };
  listLabelTemplates: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["LabelTemplateList"];
    };
  };
  getLabelTemplateInfo: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["LabelTemplateInfo"];
      404: components["responses"]["notFound"];
    };
  };
  listLicenseTemplates: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["LicenseTemplateList"];
    };
  };
  getLicenseTemplateInfo: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["LicenseTemplateInfo"];
      404: components["responses"]["notFound"];
    };
  };
  renderMarkdown: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["MarkdownOption"];
      };
    };
    responses: {
      200: components["responses"]["MarkdownRender"];
      422: components["responses"]["validationError"];
    };
  };
  renderMarkdownRaw: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: {
      content: {
        "text/plain": string;
      };
    };
    responses: {
      200: components["responses"]["MarkdownRender"];
      422: components["responses"]["validationError"];
    };
  };
  renderMarkup: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["MarkupOption"];
      };
    };
    responses: {
      200: components["responses"]["MarkupRender"];
      422: components["responses"]["validationError"];
    };
  };
  getNodeInfo: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["NodeInfo"];
    };
  };
  notifyGetList: {
    parameters: {
      query?: {
        all?: boolean;
        "status-types"?: string[];
        "subject-type"?: ("issue" | "pull" | "commit" | "repository")[];
        since?: string;
        before?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["NotificationThreadList"];
    };
  };
  notifyReadList: {
    parameters: {
      query?: {
        last_read_at?: string;
        all?: string;
        "status-types"?: string[];
        "to-status"?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      205: components["responses"]["NotificationThreadList"];
    };
  };
  notifyNewAvailable: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["NotificationCount"];
    };
  };
  notifyGetThread: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["NotificationThread"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  notifyReadThread: {
    parameters: {
      query?: {
        "to-status"?: string;
      };
      header?: never;
      path: {
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      205: components["responses"]["NotificationThread"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  createOrgRepoDeprecated: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateRepoOption"];
    responses: {
      201: components["responses"]["Repository"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  orgGetAll: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["OrganizationList"];
    };
  };
  orgCreate: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: components["requestBodies"]["CreateOrgOption"];
    responses: {
      201: components["responses"]["Organization"];
      403: components["responses"]["forbidden"];
      422: components["responses"]["validationError"];
    };
  };
  orgGet: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Organization"];
      404: components["responses"]["notFound"];
    };
  };
  orgDelete: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  orgEdit: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["EditOrgOption"];
      };
    };
    responses: {
      200: components["responses"]["Organization"];
      404: components["responses"]["notFound"];
    };
  };
  getOrgWorkflowJobs: {
    parameters: {
      query?: {
        status?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WorkflowJobsList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getOrgRunners: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["schemas"]["ActionRunnersResponse"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  orgGetRunnerRegistrationToken: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RegistrationToken"];
    };
  };
  orgCreateRunnerRegistrationToken: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RegistrationToken"];
    };
  };
  getOrgRunner: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        runner_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["schemas"]["ActionRunner"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  deleteOrgRunner: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        runner_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getOrgWorkflowRuns: {
    parameters: {
      query?: {
        event?: string;
        branch?: string;
        status?: string;
        actor?: string;
        head_sha?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WorkflowRunsList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  orgListActionsSecrets: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["SecretList"];
      404: components["responses"]["notFound"];
    };
  };
  updateOrgSecret: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        secretname: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateOrUpdateSecretOption"];
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  deleteOrgSecret: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        secretname: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getOrgVariablesList: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["VariableList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getOrgVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActionVariable"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  updateOrgVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["UpdateVariableOption"];
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  createOrgVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateVariableOption"];
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      409: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      500: components["responses"]["error"];
    };
  };
  deleteOrgVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActionVariable"];
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  orgListActivityFeeds: {
    parameters: {
      query?: {
        date?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActivityFeedsList"];
      404: components["responses"]["notFound"];
    };
  };
  orgUpdateAvatar: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["UpdateUserAvatarOption"];
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  orgDeleteAvatar: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  organizationListBlocks: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
    };
  };
  organizationCheckUserBlock: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  organizationBlockUser: {
    parameters: {
      query?: {
        note?: string;
      };
      header?: never;
      path: {
        org: string;
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  organizationUnblockUser: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  orgListHooks: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["HookList"];
      404: components["responses"]["notFound"];
    };
  };
  orgCreateHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody: components["requestBodies"]["CreateHookOption"];
    responses: {
      201: components["responses"]["Hook"];
      404: components["responses"]["notFound"];
    };
  };
  orgGetHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Hook"];
      404: components["responses"]["notFound"];
    };
  };
  orgDeleteHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  orgEditHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditHookOption"];
    responses: {
      200: components["responses"]["Hook"];
      404: components["responses"]["notFound"];
    };
  };
  orgListLabels: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["LabelList"];
      404: components["responses"]["notFound"];
    };
  };
  orgCreateLabel: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateLabelOption"];
    responses: {
      201: components["responses"]["Label"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  orgGetLabel: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Label"];
      404: components["responses"]["notFound"];
    };
  };
  orgDeleteLabel: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  orgEditLabel: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditLabelOption"];
    responses: {
      200: components["responses"]["Label"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  orgListMembers: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      404: components["responses"]["notFound"];
    };
  };
  orgIsMember: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      303: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  orgDeleteMember: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: components["responses"]["notFound"];
    };
  };
  orgListPublicMembers: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      404: components["responses"]["notFound"];
    };
  };
  orgIsPublicMember: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  orgPublicizeMember: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  orgConcealMember: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  renameOrg: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["RenameOrgOption"];
        "text/plain": components["schemas"]["RenameOrgOption"];
      };
    };
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      422: components["responses"]["validationError"];
    };
  };
  orgListRepos: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepositoryList"];
      404: components["responses"]["notFound"];
    };
  };
  createOrgRepo: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateRepoOption"];
    responses: {
      201: components["responses"]["Repository"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  orgListTeams: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TeamList"];
      404: components["responses"]["notFound"];
    };
  };
  orgCreateTeam: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateTeamOption"];
      };
    };
    responses: {
      201: components["responses"]["Team"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  teamSearch: {
    parameters: {
      query?: {
        q?: string;
        include_desc?: boolean;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "application/json": {
            data?: components["schemas"]["Team"][];
            ok?: boolean;
          };
        };
      };
      404: components["responses"]["notFound"];
    };
  };
  listPackages: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
        type?:
          | "alpine"
          | "cargo"
          | "chef"
          | "composer"
          | "conan"
          | "conda"
          | "container"
          | "cran"
          | "debian"
          | "generic"
          | "go"
          | "helm"
          | "maven"
          | "npm"
          | "nuget"
          | "pub"
          | "pypi"
          | "rpm"
          | "rubygems"
          | "swift"
          | "vagrant";
        q?: string;
      };
      header?: never;
      path: {
        owner: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PackageList"];
      404: components["responses"]["notFound"];
    };
  };
  listPackageVersions: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        type: string;
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PackageList"];
      404: components["responses"]["notFound"];
    };
  };
  getLatestPackageVersion: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        type: string;
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Package"];
      404: components["responses"]["notFound"];
    };
  };
  linkPackage: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        type: string;
        name: string;
        repo_name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      201: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  unlinkPackage: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        type: string;
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      201: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  getPackage: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        type: string;
        name: string;
        version: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Package"];
      404: components["responses"]["notFound"];
    };
  };
  deletePackage: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        type: string;
        name: string;
        version: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  listPackageFiles: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        type: string;
        name: string;
        version: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PackageFileList"];
      404: components["responses"]["notFound"];
    };
  };
  issueSearchIssues: {
    parameters: {
      query?: {
        state?: "open" | "closed" | "all";
        labels?: string;
        milestones?: string;
        q?: string;
        priority_repo_id?: number;
        type?: "issues" | "pulls";
        since?: string;
        before?: string;
        assigned?: boolean;
        created?: boolean;
        mentioned?: boolean;
        review_requested?: boolean;
        reviewed?: boolean;
        owner?: string;
        team?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["IssueList"];
      400: components["responses"]["error"];
      422: components["responses"]["validationError"];
    };
  };
  repoMigrate: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["MigrateRepoOptions"];
      };
    };
    responses: {
      201: components["responses"]["Repository"];
      403: components["responses"]["forbidden"];
      409: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      422: components["responses"]["validationError"];
    };
  };
  repoSearch: {
    parameters: {
      query?: {
        q?: string;
        topic?: boolean;
        includeDesc?: boolean;
        uid?: number;
        priority_owner_id?: number;
        team_id?: number;
        starredBy?: number;
        private?: boolean;
        is_private?: boolean;
        template?: boolean;
        archived?: boolean;
        mode?: string;
        exclusive?: boolean;
        sort?: string;
        order?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["SearchResults"];
      422: components["responses"]["validationError"];
    };
  };
  repoGet: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Repository"];
      404: components["responses"]["notFound"];
    };
  };
  repoDelete: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoEdit: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditRepoOption"];
        "text/plain": components["schemas"]["EditRepoOption"];
      };
    };
    responses: {
      200: components["responses"]["Repository"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  getArtifacts: {
    parameters: {
      query?: {
        name?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ArtifactsList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getArtifact: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        artifact_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Artifact"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  deleteArtifact: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        artifact_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  downloadArtifact: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        artifact_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      302: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  listWorkflowJobs: {
    parameters: {
      query?: {
        status?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WorkflowJobsList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getWorkflowJob: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        job_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WorkflowJob"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  downloadActionsRunJobLogs: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        job_id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getRepoRunners: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["schemas"]["ActionRunnersResponse"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetRunnerRegistrationToken: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RegistrationToken"];
    };
  };
  repoCreateRunnerRegistrationToken: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RegistrationToken"];
    };
  };
  getRepoRunner: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        runner_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["schemas"]["ActionRunner"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  deleteRepoRunner: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        runner_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getWorkflowRuns: {
    parameters: {
      query?: {
        event?: string;
        branch?: string;
        status?: string;
        actor?: string;
        head_sha?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WorkflowRunsList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  GetWorkflowRun: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        run: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WorkflowRun"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  deleteActionRun: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        run: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getArtifactsOfRun: {
    parameters: {
      query?: {
        name?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        run: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ArtifactsList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  listWorkflowRunJobs: {
    parameters: {
      query?: {
        status?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        run: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WorkflowJobsList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  repoListActionsSecrets: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["SecretList"];
      404: components["responses"]["notFound"];
    };
  };
  updateRepoSecret: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        secretname: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateOrUpdateSecretOption"];
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  deleteRepoSecret: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        secretname: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  ListActionTasks: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TasksList"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      409: components["responses"]["conflict"];
      422: components["responses"]["validationError"];
    };
  };
  getRepoVariablesList: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["VariableList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getRepoVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActionVariable"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  updateRepoVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["UpdateVariableOption"];
        "text/plain": components["schemas"]["UpdateVariableOption"];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  createRepoVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateVariableOption"];
        "text/plain": components["schemas"]["CreateVariableOption"];
      };
    };
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      409: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      500: components["responses"]["error"];
    };
  };
  deleteRepoVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActionVariable"];
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  ActionsListRepositoryWorkflows: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActionWorkflowList"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
      500: components["responses"]["error"];
    };
  };
  ActionsGetWorkflow: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        workflow_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActionWorkflow"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
      500: components["responses"]["error"];
    };
  };
  ActionsDisableWorkflow: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        workflow_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  ActionsDispatchWorkflow: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        workflow_id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateActionWorkflowDispatch"];
        "text/plain": components["schemas"]["CreateActionWorkflowDispatch"];
      };
    };
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  ActionsEnableWorkflow: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        workflow_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      409: components["responses"]["conflict"];
      422: components["responses"]["validationError"];
    };
  };
  repoListActivityFeeds: {
    parameters: {
      query?: {
        date?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActivityFeedsList"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetArchive: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        archive: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: components["responses"]["notFound"];
    };
  };
  repoGetAssignees: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      404: components["responses"]["notFound"];
    };
  };
  repoUpdateAvatar: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["UpdateRepoAvatarOption"];
        "text/plain": components["schemas"]["UpdateRepoAvatarOption"];
      };
    };
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteAvatar: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  repoListBranchProtection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["BranchProtectionList"];
    };
  };
  repoCreateBranchProtection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateBranchProtectionOption"];
      };
    };
    responses: {
      201: components["responses"]["BranchProtection"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoUpdateBranchProtectionPriories: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["UpdateBranchProtectionPriories"];
      };
    };
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoGetBranchProtection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["BranchProtection"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteBranchProtection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  repoEditBranchProtection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        name: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditBranchProtectionOption"];
      };
    };
    responses: {
      200: components["responses"]["BranchProtection"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoListBranches: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["BranchList"];
    };
  };
  repoCreateBranch: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateBranchRepoOption"];
      };
    };
    responses: {
      201: components["responses"]["Branch"];
      403: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      409: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoGetBranch: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        branch: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Branch"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteBranch: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        branch: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["error"];
      404: components["responses"]["notFound"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoRenameBranch: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        branch: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["RenameBranchRepoOption"];
      };
    };
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoListCollaborators: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      404: components["responses"]["notFound"];
    };
  };
  repoCheckCollaborator: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        collaborator: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoAddCollaborator: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        collaborator: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["AddCollaboratorOption"];
        "text/plain": components["schemas"]["AddCollaboratorOption"];
      };
    };
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoDeleteCollaborator: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        collaborator: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoGetRepoPermissions: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        collaborator: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepoCollaboratorPermission"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetAllCommits: {
    parameters: {
      query?: {
        sha?: string;
        path?: string;
        since?: string;
        until?: string;
        stat?: boolean;
        verification?: boolean;
        files?: boolean;
        page?: number;
        limit?: number;
        not?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["CommitList"];
      404: components["responses"]["notFound"];
      409: components["responses"]["EmptyRepository"];
    };
  };
  repoGetCombinedStatusByRef: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        ref: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["CombinedStatus"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  repoListStatusesByRef: {
    parameters: {
      query?: {
        sort?: "oldest" | "recentupdate" | "leastupdate" | "leastindex" | "highestindex";
        state?: "pending" | "success" | "error" | "failure" | "warning";
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        ref: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["CommitStatusList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetCommitPullRequest: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        sha: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PullRequest"];
      404: components["responses"]["notFound"];
    };
  };
  repoCompareDiff: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        basehead: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Compare"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetContentsList: {
    parameters: {
      query?: {
        ref?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ContentsListResponse"];
      404: components["responses"]["notFound"];
    };
  };
  repoChangeFiles: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["ChangeFilesOptions"];
      };
    };
    responses: {
      201: components["responses"]["FilesResponse"];
      403: components["responses"]["error"];
      404: components["responses"]["notFound"];
      422: components["responses"]["error"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoGetContentsExt: {
    parameters: {
      query?: {
        ref?: string;
        includes?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        filepath: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ContentsExtResponse"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetContents: {
    parameters: {
      query?: {
        ref?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        filepath: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ContentsResponse"];
      404: components["responses"]["notFound"];
    };
  };
  repoUpdateFile: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        filepath: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["UpdateFileOptions"];
      };
    };
    responses: {
      200: components["responses"]["FileResponse"];
      403: components["responses"]["error"];
      404: components["responses"]["notFound"];
      422: components["responses"]["error"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoCreateFile: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        filepath: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["CreateFileOptions"];
      };
    };
    responses: {
      201: components["responses"]["FileResponse"];
      403: components["responses"]["error"];
      404: components["responses"]["notFound"];
      422: components["responses"]["error"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoDeleteFile: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        filepath: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["DeleteFileOptions"];
      };
    };
    responses: {
      200: components["responses"]["FileDeleteResponse"];
      400: components["responses"]["error"];
      403: components["responses"]["error"];
      404: components["responses"]["error"];
      422: components["responses"]["error"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoApplyDiffPatch: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["ApplyDiffPatchFileOptions"];
      };
    };
    responses: {
      200: components["responses"]["FileResponse"];
      404: components["responses"]["notFound"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoGetEditorConfig: {
    parameters: {
      query?: {
        ref?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        filepath: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: components["responses"]["notFound"];
    };
  };
  repoGetFileContents: {
    parameters: {
      query: {
        ref?: string;
        body: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ContentsListResponse"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetFileContentsPost: {
    parameters: {
      query?: {
        ref?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["GetFilesOptions"];
        "text/plain": components["schemas"]["GetFilesOptions"];
      };
    };
    responses: {
      200: components["responses"]["ContentsListResponse"];
      404: components["responses"]["notFound"];
    };
  };
  listForks: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepositoryList"];
      404: components["responses"]["notFound"];
    };
  };
  createFork: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateForkOption"];
        "text/plain": components["schemas"]["CreateForkOption"];
      };
    };
    responses: {
      202: components["responses"]["Repository"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      409: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      422: components["responses"]["validationError"];
    };
  };
  GetBlob: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        sha: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GitBlobResponse"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetSingleCommit: {
    parameters: {
      query?: {
        stat?: boolean;
        verification?: boolean;
        files?: boolean;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        sha: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Commit"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoDownloadCommitDiffOrPatch: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        sha: string;
        diffType: "diff" | "patch";
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["string"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetNote: {
    parameters: {
      query?: {
        verification?: boolean;
        files?: boolean;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        sha: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Note"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoListAllGitRefs: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ReferenceList"];
      404: components["responses"]["notFound"];
    };
  };
  repoListGitRefs: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        ref: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ReferenceList"];
      404: components["responses"]["notFound"];
    };
  };
  GetAnnotatedTag: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        sha: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["AnnotatedTag"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  GetTree: {
    parameters: {
      query?: {
        recursive?: boolean;
        page?: number;
        per_page?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        sha: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GitTreeResponse"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  repoListHooks: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["HookList"];
      404: components["responses"]["notFound"];
    };
  };
  repoCreateHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateHookOption"];
      };
    };
    responses: {
      201: components["responses"]["Hook"];
      404: components["responses"]["notFound"];
    };
  };
  repoListGitHooks: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GitHookList"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetGitHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GitHook"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteGitHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  repoEditGitHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditGitHookOption"];
        "text/plain": components["schemas"]["EditGitHookOption"];
      };
    };
    responses: {
      200: components["responses"]["GitHook"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Hook"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  repoEditHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditHookOption"];
        "text/plain": components["schemas"]["EditHookOption"];
      };
    };
    responses: {
      200: components["responses"]["Hook"];
      404: components["responses"]["notFound"];
    };
  };
  repoTestHook: {
    parameters: {
      query?: {
        ref?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetIssueConfig: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepoIssueConfig"];
      404: components["responses"]["notFound"];
    };
  };
  repoValidateIssueConfig: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepoIssueConfigValidation"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetIssueTemplates: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["IssueTemplates"];
      404: components["responses"]["notFound"];
    };
  };
  issueListIssues: {
    parameters: {
      query?: {
        state?: "closed" | "open" | "all";
        labels?: string;
        q?: string;
        type?: "issues" | "pulls";
        milestones?: string;
        since?: string;
        before?: string;
        created_by?: string;
        assigned_by?: string;
        mentioned_by?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["IssueList"];
      404: components["responses"]["notFound"];
    };
  };
  issueCreateIssue: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateIssueOption"];
      };
    };
    responses: {
      201: components["responses"]["Issue"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      412: components["responses"]["error"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  issueGetRepoComments: {
    parameters: {
      query?: {
        since?: string;
        before?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["CommentList"];
      404: components["responses"]["notFound"];
    };
  };
  issueGetComment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Comment"];
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueDeleteComment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueEditComment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditIssueCommentOption"];
    responses: {
      200: components["responses"]["Comment"];
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  issueListIssueCommentAttachments: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["AttachmentList"];
      404: components["responses"]["error"];
    };
  };
  issueCreateIssueCommentAttachment: {
    parameters: {
      query?: {
        name?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody: components["requestBodies"]["issueCreateIssueCommentAttachment"];
    responses: {
      201: components["responses"]["Attachment"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["error"];
      413: components["responses"]["error"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  issueGetIssueCommentAttachment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
        attachment_id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Attachment"];
      404: components["responses"]["error"];
    };
  };
  issueDeleteIssueCommentAttachment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
        attachment_id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["error"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  issueEditIssueCommentAttachment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
        attachment_id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditAttachmentOptions"];
    responses: {
      201: components["responses"]["Attachment"];
      404: components["responses"]["error"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  issueGetCommentReactions: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ReactionList"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issuePostCommentReaction: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditReactionOption"];
    responses: {
      200: components["responses"]["Reaction"];
      201: components["responses"]["Reaction"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueDeleteCommentReaction: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditReactionOption"];
    responses: {
      200: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoListPinnedIssues: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["IssueList"];
      404: components["responses"]["notFound"];
    };
  };
  issueGetIssue: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Issue"];
      404: components["responses"]["notFound"];
    };
  };
  issueDelete: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueEditIssue: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditIssueOption"];
      };
    };
    responses: {
      201: components["responses"]["Issue"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      412: components["responses"]["error"];
    };
  };
  issueListIssueAttachments: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["AttachmentList"];
      404: components["responses"]["error"];
    };
  };
  issueCreateIssueAttachment: {
    parameters: {
      query?: {
        name?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody: components["requestBodies"]["issueCreateIssueCommentAttachment"];
    responses: {
      201: components["responses"]["Attachment"];
      400: components["responses"]["error"];
      404: components["responses"]["error"];
      413: components["responses"]["error"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  issueGetIssueAttachment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        attachment_id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Attachment"];
      404: components["responses"]["error"];
    };
  };
  issueDeleteIssueAttachment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        attachment_id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["error"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  issueEditIssueAttachment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        attachment_id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditAttachmentOptions"];
    responses: {
      201: components["responses"]["Attachment"];
      404: components["responses"]["error"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  issueListBlocks: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["IssueList"];
      404: components["responses"]["notFound"];
    };
  };
  issueCreateIssueBlocking: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["IssueMeta"];
    responses: {
      201: components["responses"]["Issue"];
      404: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  issueRemoveIssueBlocking: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["IssueMeta"];
    responses: {
      200: components["responses"]["Issue"];
      404: components["responses"]["notFound"];
    };
  };
  issueGetComments: {
    parameters: {
      query?: {
        since?: string;
        before?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["CommentList"];
      404: components["responses"]["notFound"];
    };
  };
  issueCreateComment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateIssueCommentOption"];
      };
    };
    responses: {
      201: components["responses"]["Comment"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  issueDeleteCommentDeprecated: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueEditCommentDeprecated: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditIssueCommentOption"];
    responses: {
      200: components["responses"]["Comment"];
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueEditIssueDeadline: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditDeadlineOption"];
      };
    };
    responses: {
      201: components["responses"]["IssueDeadline"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueListIssueDependencies: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["IssueList"];
      404: components["responses"]["notFound"];
    };
  };
  issueCreateIssueDependencies: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["IssueMeta"];
    responses: {
      201: components["responses"]["Issue"];
      404: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      423: components["responses"]["repoArchivedError"];
    };
  };
  issueRemoveIssueDependencies: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["IssueMeta"];
    responses: {
      200: components["responses"]["Issue"];
      404: components["responses"]["notFound"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  issueGetLabels: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["LabelList"];
      404: components["responses"]["notFound"];
    };
  };
  issueReplaceLabels: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["IssueLabelsOption"];
    responses: {
      200: components["responses"]["LabelList"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueAddLabel: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["IssueLabelsOption"];
    responses: {
      200: components["responses"]["LabelList"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueClearLabels: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueRemoveLabel: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  issueLockIssue: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["LockIssueOption"];
      };
    };
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueUnlockIssue: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  pinIssue: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  unpinIssue: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  moveIssuePin: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        position: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueGetIssueReactions: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ReactionList"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issuePostIssueReaction: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditReactionOption"];
    responses: {
      200: components["responses"]["Reaction"];
      201: components["responses"]["Reaction"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueDeleteIssueReaction: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditReactionOption"];
    responses: {
      200: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueDeleteStopWatch: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: components["responses"]["notFound"];
      409: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  issueStartStopWatch: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      201: components["responses"]["empty"];
      403: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: components["responses"]["notFound"];
      409: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  issueStopStopWatch: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      201: components["responses"]["empty"];
      403: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: components["responses"]["notFound"];
      409: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  issueSubscriptions: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      404: components["responses"]["notFound"];
    };
  };
  issueCheckSubscription: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WatchInfo"];
      404: components["responses"]["notFound"];
    };
  };
  issueAddSubscription: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        user: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: components["responses"]["notFound"];
    };
  };
  issueDeleteSubscription: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        user: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      304: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: components["responses"]["notFound"];
    };
  };
  issueGetCommentsAndTimeline: {
    parameters: {
      query?: {
        since?: string;
        page?: number;
        limit?: number;
        before?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TimelineList"];
      404: components["responses"]["notFound"];
    };
  };
  issueTrackedTimes: {
    parameters: {
      query?: {
        user?: string;
        since?: string;
        before?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TrackedTimeList"];
      404: components["responses"]["notFound"];
    };
  };
  issueAddTime: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["AddTimeOption"];
      };
    };
    responses: {
      200: components["responses"]["TrackedTime"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueResetTime: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueDeleteTime: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoListKeys: {
    parameters: {
      query?: {
        key_id?: number;
        fingerprint?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["DeployKeyList"];
      404: components["responses"]["notFound"];
    };
  };
  repoCreateKey: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateKeyOption"];
    responses: {
      201: components["responses"]["DeployKey"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoGetKey: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["DeployKey"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteKey: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  issueListLabels: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["LabelList"];
      404: components["responses"]["notFound"];
    };
  };
  issueCreateLabel: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateLabelOption"];
    responses: {
      201: components["responses"]["Label"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  issueGetLabel: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Label"];
      404: components["responses"]["notFound"];
    };
  };
  issueDeleteLabel: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  issueEditLabel: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditLabelOption"];
    responses: {
      200: components["responses"]["Label"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoGetLanguages: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["LanguageStatistics"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetLicenses: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["LicensesList"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetRawFileOrLFS: {
    parameters: {
      query?: {
        ref?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        filepath: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "application/octet-stream": string;
        };
      };
      404: components["responses"]["notFound"];
    };
  };
  repoMergeUpstream: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["MergeUpstreamRequest"];
        "text/plain": components["schemas"]["MergeUpstreamRequest"];
      };
    };
    responses: {
      200: components["responses"]["MergeUpstreamResponse"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  issueGetMilestonesList: {
    parameters: {
      query?: {
        state?: string;
        name?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["MilestoneList"];
      404: components["responses"]["notFound"];
    };
  };
  issueCreateMilestone: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateMilestoneOption"];
      };
    };
    responses: {
      201: components["responses"]["Milestone"];
      404: components["responses"]["notFound"];
    };
  };
  issueGetMilestone: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Milestone"];
      404: components["responses"]["notFound"];
    };
  };
  issueDeleteMilestone: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  issueEditMilestone: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditMilestoneOption"];
      };
    };
    responses: {
      200: components["responses"]["Milestone"];
      404: components["responses"]["notFound"];
    };
  };
  repoMirrorSync: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoNewPinAllowed: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepoNewIssuePinsAllowed"];
      404: components["responses"]["notFound"];
    };
  };
  notifyGetRepoList: {
    parameters: {
      query?: {
        all?: boolean;
        "status-types"?: string[];
        "subject-type"?: ("issue" | "pull" | "commit" | "repository")[];
        since?: string;
        before?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["NotificationThreadList"];
    };
  };
  notifyReadRepoList: {
    parameters: {
      query?: {
        all?: string;
        "status-types"?: string[];
        "to-status"?: string;
        last_read_at?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      205: components["responses"]["NotificationThreadList"];
    };
  };
  repoListPullRequests: {
    parameters: {
      query?: {
        base_branch?: string;
        state?: "open" | "closed" | "all";
        sort?: "oldest" | "recentupdate" | "recentclose" | "leastupdate" | "mostcomment" | "leastcomment" | "priority";
        milestone?: number;
        labels?: number[];
        poster?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PullRequestList"];
      404: components["responses"]["notFound"];
      500: components["responses"]["error"];
    };
  };
  repoCreatePullRequest: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreatePullRequestOption"];
      };
    };
    responses: {
      201: components["responses"]["PullRequest"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      409: components["responses"]["error"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoListPinnedPullRequests: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PullRequestList"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetPullRequestByBaseHead: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        base: string;
        head: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PullRequest"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetPullRequest: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PullRequest"];
      404: components["responses"]["notFound"];
    };
  };
  repoEditPullRequest: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditPullRequestOption"];
      };
    };
    responses: {
      201: components["responses"]["PullRequest"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      409: components["responses"]["error"];
      412: components["responses"]["error"];
      422: components["responses"]["validationError"];
    };
  };
  repoDownloadPullDiffOrPatch: {
    parameters: {
      query?: {
        binary?: boolean;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        diffType: "diff" | "patch";
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["string"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetPullRequestCommits: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
        verification?: boolean;
        files?: boolean;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["CommitList"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetPullRequestFiles: {
    parameters: {
      query?: {
        "skip-to"?: string;
        whitespace?: "ignore-all" | "ignore-change" | "ignore-eol" | "show-all";
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ChangedFileList"];
      404: components["responses"]["notFound"];
    };
  };
  repoPullRequestIsMerged: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  repoMergePullRequest: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["MergePullRequestOption"];
        "text/plain": components["schemas"]["MergePullRequestOption"];
      };
    };
    responses: {
      200: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      405: components["responses"]["empty"];
      409: components["responses"]["error"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoCancelScheduledAutoMerge: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoCreatePullReviewRequests: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody: components["requestBodies"]["PullReviewRequestOptions"];
    responses: {
      201: components["responses"]["PullReviewList"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoDeletePullReviewRequests: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody: components["requestBodies"]["PullReviewRequestOptions"];
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoListPullReviews: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PullReviewList"];
      404: components["responses"]["notFound"];
    };
  };
  repoCreatePullReview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["CreatePullReviewOptions"];
        "text/plain": components["schemas"]["CreatePullReviewOptions"];
      };
    };
    responses: {
      200: components["responses"]["PullReview"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoGetPullReview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PullReview"];
      404: components["responses"]["notFound"];
    };
  };
  repoSubmitPullReview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        id: number;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["SubmitPullReviewOptions"];
        "text/plain": components["schemas"]["SubmitPullReviewOptions"];
      };
    };
    responses: {
      200: components["responses"]["PullReview"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoDeletePullReview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetPullReviewComments: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PullReviewCommentList"];
      404: components["responses"]["notFound"];
    };
  };
  repoDismissPullReview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        id: number;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["DismissPullReviewOptions"];
        "text/plain": components["schemas"]["DismissPullReviewOptions"];
      };
    };
    responses: {
      200: components["responses"]["PullReview"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoUnDismissPullReview: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PullReview"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoUpdatePullRequest: {
    parameters: {
      query?: {
        style?: "merge" | "rebase";
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        index: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      409: components["responses"]["error"];
      422: components["responses"]["validationError"];
    };
  };
  repoListPushMirrors: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PushMirrorList"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoAddPushMirror: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreatePushMirrorOption"];
      };
    };
    responses: {
      200: components["responses"]["PushMirror"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoPushMirrorSync: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["empty"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetPushMirrorByRemoteName: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PushMirror"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeletePushMirror: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        name: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetRawFile: {
    parameters: {
      query?: {
        ref?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        filepath: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "application/octet-stream": string;
        };
      };
      404: components["responses"]["notFound"];
    };
  };
  repoListReleases: {
    parameters: {
      query?: {
        draft?: boolean;
        "pre-release"?: boolean;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ReleaseList"];
      404: components["responses"]["notFound"];
    };
  };
  repoCreateRelease: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateReleaseOption"];
      };
    };
    responses: {
      201: components["responses"]["Release"];
      404: components["responses"]["notFound"];
      409: components["responses"]["error"];
      422: components["responses"]["validationError"];
    };
  };
  repoGetLatestRelease: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Release"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetReleaseByTag: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        tag: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Release"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteReleaseByTag: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        tag: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoGetRelease: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Release"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteRelease: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoEditRelease: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditReleaseOption"];
      };
    };
    responses: {
      200: components["responses"]["Release"];
      404: components["responses"]["notFound"];
    };
  };
  repoListReleaseAttachments: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["AttachmentList"];
      404: components["responses"]["notFound"];
    };
  };
  repoCreateReleaseAttachment: {
    parameters: {
      query?: {
        name?: string;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "multipart/form-data": {
          attachment?: string;
        };
      };
    };
    responses: {
      201: components["responses"]["Attachment"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
      413: components["responses"]["error"];
    };
  };
  repoGetReleaseAttachment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
        attachment_id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Attachment"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteReleaseAttachment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
        attachment_id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  repoEditReleaseAttachment: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
        attachment_id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditAttachmentOptions"];
    responses: {
      201: components["responses"]["Attachment"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  repoGetReviewers: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      404: components["responses"]["notFound"];
    };
  };
  repoSigningKey: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "text/plain": string;
        };
      };
    };
  };
  repoSigningKeySSH: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "text/plain": string;
        };
      };
    };
  };
  repoListStargazers: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoListStatuses: {
    parameters: {
      query?: {
        sort?: "oldest" | "recentupdate" | "leastupdate" | "leastindex" | "highestindex";
        state?: "pending" | "success" | "error" | "failure" | "warning";
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        sha: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["CommitStatusList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  repoCreateStatus: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        sha: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateStatusOption"];
        "text/plain": components["schemas"]["CreateStatusOption"];
      };
    };
    responses: {
      201: components["responses"]["CommitStatus"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  repoListSubscribers: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      404: components["responses"]["notFound"];
    };
  };
  userCurrentCheckSubscription: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WatchInfo"];
      404: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  userCurrentPutSubscription: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WatchInfo"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  userCurrentDeleteSubscription: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  repoListTagProtection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TagProtectionList"];
    };
  };
  repoCreateTagProtection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateTagProtectionOption"];
      };
    };
    responses: {
      201: components["responses"]["TagProtection"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoGetTagProtection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TagProtection"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteTagProtection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  repoEditTagProtection: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        id: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditTagProtectionOption"];
      };
    };
    responses: {
      200: components["responses"]["TagProtection"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoListTags: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TagList"];
      404: components["responses"]["notFound"];
    };
  };
  repoCreateTag: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateTagOption"];
        "text/plain": components["schemas"]["CreateTagOption"];
      };
    };
    responses: {
      200: components["responses"]["Tag"];
      404: components["responses"]["notFound"];
      405: components["responses"]["empty"];
      409: components["responses"]["conflict"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoGetTag: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        tag: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Tag"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteTag: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        tag: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      405: components["responses"]["empty"];
      409: components["responses"]["conflict"];
      422: components["responses"]["validationError"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoListTeams: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TeamList"];
      404: components["responses"]["notFound"];
    };
  };
  repoCheckTeam: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        team: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Team"];
      404: components["responses"]["notFound"];
      405: components["responses"]["error"];
    };
  };
  repoAddTeam: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        team: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      405: components["responses"]["error"];
      422: components["responses"]["validationError"];
    };
  };
  repoDeleteTeam: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        team: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      405: components["responses"]["error"];
      422: components["responses"]["validationError"];
    };
  };
  repoTrackedTimes: {
    parameters: {
      query?: {
        user?: string;
        since?: string;
        before?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TrackedTimeList"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  userTrackedTimes: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        user: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TrackedTimeList"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoListTopics: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TopicNames"];
      404: components["responses"]["notFound"];
    };
  };
  repoUpdateTopics: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["RepoTopicOptions"];
        "text/plain": components["schemas"]["RepoTopicOptions"];
      };
    };
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["invalidTopicsError"];
    };
  };
  repoAddTopic: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        topic: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["invalidTopicsError"];
    };
  };
  repoDeleteTopic: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        topic: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["invalidTopicsError"];
    };
  };
  repoTransfer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody: {
      content: {
        "application/json": components["schemas"]["TransferRepoOption"];
        "text/plain": components["schemas"]["TransferRepoOption"];
      };
    };
    responses: {
      202: components["responses"]["Repository"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  acceptRepoTransfer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      202: components["responses"]["Repository"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  rejectRepoTransfer: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Repository"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  repoCreateWikiPage: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateWikiPageOptions"];
    responses: {
      201: components["responses"]["WikiPage"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoGetWikiPage: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        pageName: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WikiPage"];
      404: components["responses"]["notFound"];
    };
  };
  repoDeleteWikiPage: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        pageName: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoEditWikiPage: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
        pageName: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateWikiPageOptions"];
    responses: {
      200: components["responses"]["WikiPage"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      423: components["responses"]["repoArchivedError"];
    };
  };
  repoGetWikiPages: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WikiPageList"];
      404: components["responses"]["notFound"];
    };
  };
  repoGetWikiPageRevisions: {
    parameters: {
      query?: {
        page?: number;
      };
      header?: never;
      path: {
        owner: string;
        repo: string;
        pageName: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WikiCommitList"];
      404: components["responses"]["notFound"];
    };
  };
  generateRepo: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        template_owner: string;
        template_repo: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["GenerateRepoOption"];
      };
    };
    responses: {
      201: components["responses"]["Repository"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      409: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      422: components["responses"]["validationError"];
    };
  };
  repoGetByID: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Repository"];
      404: components["responses"]["notFound"];
    };
  };
  getGeneralAPISettings: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GeneralAPISettings"];
    };
  };
  getGeneralAttachmentSettings: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GeneralAttachmentSettings"];
    };
  };
  getGeneralRepositorySettings: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GeneralRepoSettings"];
    };
  };
  getGeneralUISettings: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GeneralUISettings"];
    };
  };
  getSigningKey: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "text/plain": string;
        };
      };
    };
  };
  getSigningKeySSH: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "text/plain": string;
        };
      };
    };
  };
  orgGetTeam: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Team"];
      404: components["responses"]["notFound"];
    };
  };
  orgDeleteTeam: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      404: components["responses"]["notFound"];
    };
  };
  orgEditTeam: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["EditTeamOption"];
      };
    };
    responses: {
      200: components["responses"]["Team"];
      404: components["responses"]["notFound"];
    };
  };
  orgListTeamActivityFeeds: {
    parameters: {
      query?: {
        date?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActivityFeedsList"];
      404: components["responses"]["notFound"];
    };
  };
  orgListTeamMembers: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      404: components["responses"]["notFound"];
    };
  };
  orgListTeamMember: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["User"];
      404: components["responses"]["notFound"];
    };
  };
  orgAddTeamMember: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  orgRemoveTeamMember: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  orgListTeamRepos: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepositoryList"];
      404: components["responses"]["notFound"];
    };
  };
  orgListTeamRepo: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
        org: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Repository"];
      404: components["responses"]["notFound"];
    };
  };
  orgAddTeamRepository: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
        org: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  orgRemoveTeamRepository: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
        org: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  topicSearch: {
    parameters: {
      query: {
        q: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TopicListResponse"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  userGetCurrent: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["User"];
    };
  };
  getUserWorkflowJobs: {
    parameters: {
      query?: {
        status?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WorkflowJobsList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getUserRunners: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["schemas"]["ActionRunnersResponse"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  userGetRunnerRegistrationToken: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RegistrationToken"];
    };
  };
  userCreateRunnerRegistrationToken: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RegistrationToken"];
    };
  };
  getUserRunner: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        runner_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["schemas"]["ActionRunner"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  deleteUserRunner: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        runner_id: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getUserWorkflowRuns: {
    parameters: {
      query?: {
        event?: string;
        branch?: string;
        status?: string;
        actor?: string;
        head_sha?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["WorkflowRunsList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  updateUserSecret: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        secretname: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateOrUpdateSecretOption"];
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  deleteUserSecret: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        secretname: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getUserVariablesList: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["VariableList"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  getUserVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActionVariable"];
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  updateUserVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["UpdateVariableOption"];
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  createUserVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateVariableOption"];
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      409: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
    };
  };
  deleteUserVariable: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        variablename: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      201: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      204: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      400: components["responses"]["error"];
      404: components["responses"]["notFound"];
    };
  };
  userGetOauth2Application: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["OAuth2ApplicationList"];
    };
  };
  userCreateOAuth2Application: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: components["requestBodies"]["CreateOAuth2ApplicationOptions"];
    responses: {
      201: components["responses"]["OAuth2Application"];
      400: components["responses"]["error"];
    };
  };
  userGetOAuth2Application: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["OAuth2Application"];
      404: components["responses"]["notFound"];
    };
  };
  userDeleteOAuth2Application: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  userUpdateOAuth2Application: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody: components["requestBodies"]["CreateOAuth2ApplicationOptions"];
    responses: {
      200: components["responses"]["OAuth2Application"];
      404: components["responses"]["notFound"];
    };
  };
  userUpdateAvatar: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["UpdateUserAvatarOption"];
    responses: {
      204: components["responses"]["empty"];
    };
  };
  userDeleteAvatar: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
    };
  };
  userListBlocks: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
    };
  };
  userCheckUserBlock: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  userBlockUser: {
    parameters: {
      query?: {
        note?: string;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  userUnblockUser: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  userListEmails: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["EmailList"];
    };
  };
  userAddEmail: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateEmailOption"];
        "text/plain": components["schemas"]["CreateEmailOption"];
      };
    };
    responses: {
      201: components["responses"]["EmailList"];
      422: components["responses"]["validationError"];
    };
  };
  userDeleteEmail: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["DeleteEmailOption"];
        "text/plain": components["schemas"]["DeleteEmailOption"];
      };
    };
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  userCurrentListFollowers: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
    };
  };
  userCurrentListFollowing: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
    };
  };
  userCurrentCheckFollowing: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  userCurrentPutFollow: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  userCurrentDeleteFollow: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  getVerificationToken: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["string"];
      404: components["responses"]["notFound"];
    };
  };
  userVerifyGPGKey: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      201: components["responses"]["GPGKey"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  userCurrentListGPGKeys: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GPGKeyList"];
    };
  };
  userCurrentPostGPGKey: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateGPGKeyOption"];
      };
    };
    responses: {
      201: components["responses"]["GPGKey"];
      404: components["responses"]["notFound"];
      422: components["responses"]["validationError"];
    };
  };
  userCurrentGetGPGKey: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GPGKey"];
      404: components["responses"]["notFound"];
    };
  };
  userCurrentDeleteGPGKey: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  userListHooks: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["HookList"];
    };
  };
  userCreateHook: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody: components["requestBodies"]["CreateHookOption"];
    responses: {
      201: components["responses"]["Hook"];
    };
  };
  userGetHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["Hook"];
    };
  };
  userDeleteHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
    };
  };
  userEditHook: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["EditHookOption"];
    responses: {
      200: components["responses"]["Hook"];
    };
  };
  userCurrentListKeys: {
    parameters: {
      query?: {
        fingerprint?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PublicKeyList"];
    };
  };
  userCurrentPostKey: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateKeyOption"];
    responses: {
      201: components["responses"]["PublicKey"];
      422: components["responses"]["validationError"];
    };
  };
  userCurrentGetKey: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PublicKey"];
      404: components["responses"]["notFound"];
    };
  };
  userCurrentDeleteKey: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        id: number;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  orgListCurrentUserOrgs: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["OrganizationList"];
      404: components["responses"]["notFound"];
    };
  };
  userCurrentListRepos: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepositoryList"];
    };
  };
  createCurrentUserRepo: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: components["requestBodies"]["CreateRepoOption"];
    responses: {
      201: components["responses"]["Repository"];
      400: components["responses"]["error"];
      409: {
        headers: {
          [name: string]: unknown;
        };
        content?: never;
      };
      422: components["responses"]["validationError"];
    };
  };
  getUserSettings: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserSettings"];
    };
  };
  updateUserSettings: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["UserSettingsOptions"];
        "text/plain": components["schemas"]["UserSettingsOptions"];
      };
    };
    responses: {
      200: components["responses"]["UserSettings"];
    };
  };
  userCurrentListStarred: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepositoryList"];
      403: components["responses"]["forbidden"];
    };
  };
  userCurrentCheckStarring: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  userCurrentPutStar: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  userCurrentDeleteStar: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        owner: string;
        repo: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  userGetStopWatches: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["StopWatchList"];
    };
  };
  userCurrentListSubscriptions: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepositoryList"];
    };
  };
  userListTeams: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TeamList"];
    };
  };
  userCurrentTrackedTimes: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
        since?: string;
        before?: string;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["TrackedTimeList"];
    };
  };
  userSearch: {
    parameters: {
      query?: {
        q?: string;
        uid?: number;
        page?: number;
        limit?: number;
      };
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: {
        headers: {
          [name: string]: unknown;
        };
        content: {
          "application/json": {
            data?: components["schemas"]["User"][];
            ok?: boolean;
          };
        };
      };
    };
  };
  userGet: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["User"];
      404: components["responses"]["notFound"];
    };
  };
  userListActivityFeeds: {
    parameters: {
      query?: {
        "only-performed-by"?: boolean;
        date?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ActivityFeedsList"];
      404: components["responses"]["notFound"];
    };
  };
  userListFollowers: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      404: components["responses"]["notFound"];
    };
  };
  userListFollowing: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserList"];
      404: components["responses"]["notFound"];
    };
  };
  userCheckFollowing: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
        target: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      404: components["responses"]["notFound"];
    };
  };
  userListGPGKeys: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["GPGKeyList"];
      404: components["responses"]["notFound"];
    };
  };
  userGetHeatmapData: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["UserHeatmapData"];
      404: components["responses"]["notFound"];
    };
  };
  userListKeys: {
    parameters: {
      query?: {
        fingerprint?: string;
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["PublicKeyList"];
      404: components["responses"]["notFound"];
    };
  };
  orgListUserOrgs: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["OrganizationList"];
      404: components["responses"]["notFound"];
    };
  };
  orgGetUserPermissions: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
        org: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["OrganizationPermissions"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  userListRepos: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepositoryList"];
      404: components["responses"]["notFound"];
    };
  };
  userListStarred: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepositoryList"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
    };
  };
  userListSubscriptions: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["RepositoryList"];
      404: components["responses"]["notFound"];
    };
  };
  userGetTokens: {
    parameters: {
      query?: {
        page?: number;
        limit?: number;
      };
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["AccessTokenList"];
      403: components["responses"]["forbidden"];
    };
  };
  userCreateToken: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
      };
      cookie?: never;
    };
    requestBody?: {
      content: {
        "application/json": components["schemas"]["CreateAccessTokenOption"];
      };
    };
    responses: {
      201: components["responses"]["AccessToken"];
      400: components["responses"]["error"];
      403: components["responses"]["forbidden"];
    };
  };
  userDeleteAccessToken: {
    parameters: {
      query?: never;
      header?: never;
      path: {
        username: string;
        token: string;
      };
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      204: components["responses"]["empty"];
      403: components["responses"]["forbidden"];
      404: components["responses"]["notFound"];
      422: components["responses"]["error"];
    };
  };
  getVersion: {
    parameters: {
      query?: never;
      header?: never;
      path?: never;
      cookie?: never;
    };
    requestBody?: never;
    responses: {
      200: components["responses"]["ServerVersion"];
    };
  };
}
