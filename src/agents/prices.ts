import { calcPrice } from "@pydantic/genai-prices";

/** One request's tokens. `input` includes those read from a cache and written to one. */
export interface Tokens {
  model: string;
  input: number;
  cacheRead?: number;
  cacheWrite?: number;
  output: number;
}

/** In dollars, or `undefined` for an unknown model. A sum of requests would fall in the dearer tier for long contexts. */
export function priceOf({ model, input, cacheRead = 0, cacheWrite = 0, output }: Tokens): number | undefined {
  const usage = {
    input_tokens: Math.max(input, cacheRead + cacheWrite),
    cache_read_tokens: cacheRead,
    cache_write_tokens: cacheWrite,
    output_tokens: output,
  };
  return calcPrice(usage, model)?.total_price;
}

export function totalOf(prices: Iterable<number | undefined>): number | undefined {
  const all = [...prices];
  return all.every((price) => price !== undefined) ? all.reduce((sum, price) => sum + price, 0) : undefined;
}
