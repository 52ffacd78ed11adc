#!/bin/sh
# A stop hook for Claude Code: it hands the gate's offline refusals back to the model, once.

# The model has had them already. Blocking again could loop, and every answer is paid for.
grep -Eq '"stop_hook_active" *: *true' && exit 0

cd "${CLAUDE_PROJECT_DIR:-.}" || exit 0
answer=$(ordergate check 2>/dev/null)

# Only 1 is a refusal. The model can't mend a check that waits for a verdict, or that could not run.
[ $? -eq 1 ] || exit 0
printf '%s\n\n%s\n' "$answer" "Mend what you can without editing the order, and say in the return what you can't." >&2
exit 2
