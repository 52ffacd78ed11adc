name: ordergate
description: Hold a pull request until its order fits it and the verdicts that it owes have been given.
branding:
  icon: check-square
  color: green
inputs:
  github-token:
    description: The job's token. With it, the gate is the commit status "ordergate".
    default: ${{ github.token }}
  app-token:
    description: >-
      An installation token of your own GitHub App. With it, the gate is the check run "ordergate", which a rule can pin
      to that App. An empty value fails the job.
    # The runner passes an input that was left out as empty, which is also what a missing secret looks like.
    default: none
  pull-request:
    description: The number of the one pull request to judge, whatever the event.
outputs:
  state:
    description: passed, exempt, overridden, waiting or refused; the worst of them for many; none when nothing was judged.
  refusals:
    description: The refusal codes, as a JSON array.
  record:
    description: The order's record, as a JSON object. It is empty without an order, and for many pull requests.
  subject:
    description: The merge commit's subject. It is the order's own text, so never paste it into a script.
  results:
    description: A JSON array with the number, commit, state and refusal codes of each pull request that was judged.
runs:
  using: node24
  main: dist/action/index.js
