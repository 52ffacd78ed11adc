/** An http or https URL with no user name or password, so that it may be printed. */
export function plainUrl(text: string): URL | undefined {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}
