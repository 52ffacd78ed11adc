/**
 * A `workflow_run` event names no pull request once it has closed or when it comes from a fork, so the relay puts what
 * it knows in its run's title. The branch can edit that, which makes it a hint like any other event.
 */
export const RELAY_TITLE =
  "Relay ${{ github.event.pull_request && format('#{0}', github.event.pull_request.number) || 'merge group' }} " +
  "${{ github.event.action }} " +
  "${{ github.event.review && format('review {0}', github.event.review.node_id) || github.event.before }}";

interface Relayed {
  number: number;
  /** The event's action, such as `closed`. */
  action: string;
  /** The head that a push replaced. */
  previous?: string;
  /** The node id of the review that was submitted, edited or dismissed. */
  review?: string;
}

const TITLE = /^Relay #([1-9]\d{0,8}) ([a-z_]+)(?: ([0-9a-f]{40,64})| review ([\w=+/-]{1,100}))?\s*$/;

export function readRelayTitle(title: string): Relayed | undefined {
  const [, number, action, previous, review] = TITLE.exec(title) ?? [];
  return number && action ? { number: Number(number), action, previous, review } : undefined;
}
