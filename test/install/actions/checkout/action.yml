name: checkout
description: Stands in for actions/checkout, and copies one folder of the default branch.
inputs:
  ref: { description: Ignored. }
  sparse-checkout: { description: The folder. }
  persist-credentials: { description: Ignored. }
runs:
  using: composite
  steps:
    - run: mkdir -p "$FOLDER" && cp -R "$DEFAULT_BRANCH_FILES/$FOLDER/." "$FOLDER"
      shell: bash
      env:
        FOLDER: ${{ inputs.sparse-checkout }}
