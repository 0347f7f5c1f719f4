// What Node's `console.log` prints, for the values that an answer could be made of.

export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(shown).join(" ");
  const filled = first.replace(/%[sdifjoO%]/g, (mark) => {
    if (mark === "%%") return "%";
    if (rest.length === 0) return mark;
    const value = rest.shift();
    if (typeof value === "bigint" || !"dif".includes(mark[1])) return shown(value);
    return shown(mark === "%i" ? Math.trunc(Number(value)) : Number(value));
  });
  return [filled, ...rest.map(shown)].join(" ");
}

function shown(value: unknown): string {
  return typeof value === "string" ? value : inspected(value, 0);
}

function inspected(value: unknown, depth: number): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const inner = (item: unknown): string => inspected(item, depth + 1);
  if (depth > 2) return Array.isArray(value) ? "[Array]" : "[Object]";
  if (Symbol.iterator in value) return `[ ${Array.from(value as Iterable<unknown>, inner).join(", ")} ]`;
  return `{ ${Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`).join(", ")} }`;
}
