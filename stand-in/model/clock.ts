export const timestamp = (time: string | number | Date): string => new Date(time).toISOString().replace(/\.\d+Z$/, "Z");

/** An action happens at `now`, and the clock then moves on a second. */
export class Clock {
  now = "2026-01-01T00:00:00Z";
  private held = false;

  set(time: string | number | Date): void {
    this.now = timestamp(time);
  }

  advance(seconds: number): void {
    this.set(Date.parse(this.now) + seconds * 1000);
  }

  tick(): void {
    if (!this.held) this.advance(1);
  }

  hold(): void {
    this.held = true;
  }

  release(): void {
    this.held = false;
    this.tick();
  }
}
