// Generated from Gitea's API description (MIT licence) by `npm run generate:gitea`.

export interface paths {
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
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        EditOrgOption: {
            description?: string;
            email?: string;
            full_name?: string;
            location?: string;
            repo_admin_change_team_access?: boolean;
            visibility?: "public" | "limited" | "private";
            website?: string;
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
        CreateHookOption: {
            active?: boolean;
            authorization_header?: string;
            branch_filter?: string;
            config: components["schemas"]["CreateHookOptionConfig"];
            events?: string[];
            type: "dingtalk" | "discord" | "gitea" | "gogs" | "msteams" | "slack" | "telegram" | "feishu" | "wechatwork" | "packagist";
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
        EditIssueCommentOption: {
            body: string;
        };
        CreateIssueCommentOption: {
            body: string;
        };
        IssueLabelsOption: {
            labels?: unknown[];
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
        Activity: {
            act_user?: components["schemas"]["User"];
            act_user_id?: number;
            comment?: components["schemas"]["Comment"];
            comment_id?: number;
            content?: string;
            created?: string;
            id?: number;
            is_private?: boolean;
            op_type?: "create_repo" | "rename_repo" | "star_repo" | "watch_repo" | "commit_repo" | "create_issue" | "create_pull_request" | "transfer_repo" | "push_tag" | "comment_issue" | "merge_pull_request" | "close_issue" | "reopen_issue" | "close_pull_request" | "reopen_pull_request" | "delete_tag" | "delete_branch" | "mirror_sync_push" | "mirror_sync_create" | "mirror_sync_delete" | "approve_pull_request" | "reject_pull_request" | "comment_pull" | "publish_release" | "pull_review_dismissed" | "pull_request_ready_for_review" | "auto_merge_pull_request";
            ref_name?: string;
            repo?: components["schemas"]["Repository"];
            repo_id?: number;
            user_id?: number;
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
        Reference: {
            object?: components["schemas"]["GitObject"];
            ref?: string;
            url?: string;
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
        Label: {
            color?: string;
            description?: string;
            exclusive?: boolean;
            id?: number;
            is_archived?: boolean;
            name?: string;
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
        OrganizationPermissions: {
            can_create_repository?: boolean;
            can_read?: boolean;
            can_write?: boolean;
            is_admin?: boolean;
            is_owner?: boolean;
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
        Attachment: {
            browser_download_url?: string;
            created_at?: string;
            download_count?: number;
            id?: number;
            name?: string;
            size?: number;
            uuid?: string;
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
        TrackedTime: {
            created?: string;
            id?: number;
            issue?: components["schemas"]["Issue"];
            issue_id?: number;
            time?: number;
            user_id?: number;
            user_name?: string;
        };
        PRBranchInfo: {
            label?: string;
            ref?: string;
            repo?: components["schemas"]["Repository"];
            repo_id?: number;
            sha?: string;
        };
        StateType: string;
        PayloadUser: {
            email?: string;
            name?: string;
            username?: string;
        };
        CommitUser: {
            date?: string;
            email?: string;
            name?: string;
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
    };
    responses: {
        Organization: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Organization"];
                "text/html": components["schemas"]["Organization"];
            };
        };
        notFound: {
            headers: {
                [name: string]: unknown;
            };
            content?: never;
        };
        empty: {
            headers: {
                [name: string]: unknown;
            };
            content?: never;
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
        validationError: {
            headers: {
                message?: string;
                url?: string;
                [name: string]: unknown;
            };
            content?: never;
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
        forbidden: {
            headers: {
                message?: string;
                url?: string;
                [name: string]: unknown;
            };
            content?: never;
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
        UserList: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["User"][];
                "text/html": components["schemas"]["User"][];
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
        Branch: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Branch"];
                "text/html": components["schemas"]["Branch"];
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
        Commit: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Commit"];
                "text/html": components["schemas"]["Commit"];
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
        Comment: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Comment"];
                "text/html": components["schemas"]["Comment"];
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
        LabelList: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Label"][];
                "text/html": components["schemas"]["Label"][];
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
        Label: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Label"];
                "text/html": components["schemas"]["Label"];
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
        PullRequest: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["PullRequest"];
                "text/html": components["schemas"]["PullRequest"];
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
        CommitStatusList: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["CommitStatus"][];
                "text/html": components["schemas"]["CommitStatus"][];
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
        Tag: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Tag"];
                "text/html": components["schemas"]["Tag"];
            };
        };
        conflict: {
            headers: {
                [name: string]: unknown;
            };
            content?: never;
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
        RepositoryList: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Repository"][];
                "text/html": components["schemas"]["Repository"][];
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
    };
    parameters: never;
    requestBodies: {
        IssueLabelsOption: {
            content: {
                "application/json": components["schemas"]["IssueLabelsOption"];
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
        requestBody?: {
            content: {
                "application/json": components["schemas"]["EditIssueCommentOption"];
            };
        };
        responses: {
            200: components["responses"]["Comment"];
            204: components["responses"]["empty"];
            403: components["responses"]["forbidden"];
            404: components["responses"]["notFound"];
            423: components["responses"]["repoArchivedError"];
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
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CreateLabelOption"];
            };
        };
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
        requestBody?: {
            content: {
                "application/json": components["schemas"]["EditLabelOption"];
            };
        };
        responses: {
            200: components["responses"]["Label"];
            404: components["responses"]["notFound"];
            422: components["responses"]["validationError"];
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
        requestBody?: {
            content: {
                "application/json": components["schemas"]["CreateRepoOption"];
            };
        };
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
}
