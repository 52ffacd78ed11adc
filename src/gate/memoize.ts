/**
 * A function that does its work once for each object. The rules make several passes over the same facts, and one policy
 * judges many pull requests. A call that throws is not remembered.
 */
export function memoize<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const made = new WeakMap<K, V>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as V;
  };
}
