export function quantile(values: number[], part: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor(part * (values.length - 1) + 0.5)] ?? NaN;
}

export function median(values: number[]): number {
  return quantile(values, 0.5);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Runs the trials by turns, so that a busy moment slows all alike, and gives each one's samples. */
export async function byTurns<Name extends string>(
  rounds: number,
  trials: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number[]>> {
  const names = Object.keys(trials) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>;
  for (let round = 0; round < rounds; round++) for (const name of names) samples[name].push(await trials[name]());
  return samples;
}
