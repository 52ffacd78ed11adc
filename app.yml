# Generated from src/forges/github/install/app-manifest.ts. docs/app.md gives the reason for each permission and event.
name: ordergate
description: A merge gate for pull requests written by coding agents
public: false
default_permissions:
  checks: write
  contents: read
  members: read
  merge_queues: read
  metadata: read
  pull_requests: write
  statuses: write
default_events:
  - check_run
  - check_suite
  - member
  - membership
  - merge_group
  - organization
  - pull_request
  - pull_request_review
  - push
  - repository
  - team
