// Reads the ruleset's JSON Schema: what a key may hold, and what to put in a new one.

import { capital } from "./shared.js";
import { schema, state } from "./store.js";

export const inWords = (key) => capital(String(key).replaceAll(/[-_]/g, " "));
export const labelOf = (table, key) => table.properties[key]["x-label"] ?? inWords(key);
export const isTable = (value) => value?.constructor === Object;

/** A shape with its reference followed, and without the shorthands that only a file needs. */
export function plain(shape) {
  const { $ref, anyOf, "x-first": isFirst, ...rest } = shape;
  if ($ref) return plain({ ...schema.definitions[$ref.split("/").pop()], ...rest });
  return isFirst ? plain({ ...anyOf[0], ...rest }) : shape;
}

/** Every value that a shape allows, each with its label; or nothing, if it is open. */
export function choices(given) {
  const shape = plain(given);
  if (shape.enum) return shape.enum.map((it) => [it, shape["x-labels"]?.[it] ?? inWords(it)]);
  if (shape["x-names"]) {
    const label = (it) => (it === "round" ? "The round" : it);
    return state.names[shape["x-names"]]?.map((it) => [it, label(it)]);
  }
  const lists = shape.anyOf?.map(choices);
  return lists?.every(Boolean) ? lists.flat() : undefined;
}

export const members = (shape) => plain(shape).anyOf?.flatMap(members) ?? [plain(shape)];

/** Which member of a union a table or a list is. */
export function fits(value, shape) {
  if (shape["x-verb"]) return isTable(value) && shape["x-verb"] in value;
  if (shape.type === "array") return Array.isArray(value);
  if (shape.type === "object") return isTable(value);
  return (
    !choices(shape) && (shape.type === "string") === (typeof value === "string") && !isTable(value)
  );
}

/** A first value, which makes sense as it is wherever that can be. */
export function blank(given) {
  const shape = plain(given);
  if (shape.default !== undefined) return shape.default;
  const listed = choices(shape);
  if (listed) return listed[0]?.[0] ?? `new ${shape["x-names"] ?? "name"}`;
  if (shape["x-menu"]) {
    const [[verb]] = Object.values(shape["x-menu"]);
    const table = shape.anyOf.find((it) => it["x-verb"] === verb);
    return table ? blank(table) : verb;
  }
  if (shape.anyOf) return blank(shape.anyOf[0]);
  if (shape.properties) {
    const needed = shape["x-required"] ?? [];
    return Object.fromEntries(needed.map((key) => [key, blank(shape.properties[key])]));
  }
  if (shape.type === "object") return { [blankKey(shape, {})]: blank(shape.additionalProperties) };
  if (Array.isArray(shape.items)) return shape.items.map(blank);
  const number = Math.max(shape.minimum ?? 1, Math.min(shape.maximum ?? 1, 1));
  return shape.type === "array"
    ? [blank(shape.items)]
    : ({ string: "Text", boolean: false }[shape.type] ?? number);
}

/** A key that a table of names does not have yet. */
export function blankKey(shape, table) {
  const listed = choices(shape.propertyNames)?.map(([it]) => it);
  if (listed) return listed.find((it) => !(it in table)) ?? blank(shape.propertyNames);
  let n = 1;
  while (`Choice ${n}` in table) n += 1;
  return `Choice ${n}`;
}
