/** What the name of a merge group's branch tells: the branch whose queue holds it, and its pull request. */
export function readQueueBranch(ref: string): { queue: string; number: number } | undefined {
  const [, queue, number] = /^(?:refs\/heads\/)?gh-readonly-queue\/(.+)\/pr-(\d+)-[\da-f]+$/.exec(ref) ?? [];
  return queue === undefined ? undefined : { queue, number: Number(number) };
}
