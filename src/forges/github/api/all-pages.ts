const PAGE = 100;

/** Every item of a REST list whose pages are numbered. */
export async function allPages<T>(read: (page: { page: number; per_page: number }) => Promise<T[]>): Promise<T[]> {
  const all: T[] = [];
  for (let page = 1; ; page++) {
    const items = await read({ page, per_page: PAGE });
    all.push(...items);
    if (items.length < PAGE) return all;
  }
}
