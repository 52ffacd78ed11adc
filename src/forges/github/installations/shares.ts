/**
 * Work that can wait for events. `minute` is how full a minute's points may be when it starts, `hour` is its part of
 * the hourly limit, and a lower `rank` runs first. Work with no share is rank 0 and may spend everything.
 */
export const SHARES = {
  recheck: { rank: 1, minute: 0.9, hour: 0.5 },
  sweep: { rank: 2, minute: 0.8, hour: 0.2 },
  badge: { rank: 3, minute: 0.5, hour: 0.1 },
} satisfies Record<string, { rank: number; minute: number; hour: number }>;

export type Share = keyof typeof SHARES;

export function rankOf(share: Share | undefined): number {
  return share ? SHARES[share].rank : 0;
}
