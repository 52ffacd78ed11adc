/** Why a checkout can't be judged at all. */
export class CheckoutError extends Error {
  /** It completes "Next: ". */
  readonly next: string;

  constructor(message: string, next: string) {
    super(message);
    this.next = next;
  }
}
