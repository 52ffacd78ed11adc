name: create-github-app-token
description: Stands in for actions/create-github-app-token, and trades the App's key for a token.
inputs:
  app-id: { description: The App's id. }
  private-key: { description: Its key. }
outputs:
  token: { description: The installation's token. }
runs:
  using: node24
  main: main.mjs
