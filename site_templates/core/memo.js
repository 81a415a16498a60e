/**
 * A function that remembers its results. Its arguments must be plain data.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...args: Arguments) => Result} work
 * @returns {(...args: Arguments) => Result}
 */
export function memo(work) {
  const known = new Map();
  return (...args) => {
    const key = args.length ? JSON.stringify(args) : "";
    if (!known.has(key)) known.set(key, work(...args));
    return known.get(key);
  };
}
