/** Why a command could not run. It exits 2. Both texts are plain, and may quote users. */
export class Failure extends Error {
  /** The next step. It completes "Next: ", so it starts in lower case and ends with a full stop. */
  readonly next: string | undefined;

  constructor(message: string, next?: string) {
    super(message);
    this.next = next;
  }
}
