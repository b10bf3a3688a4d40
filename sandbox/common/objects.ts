import { asData, type Data, equals, isObject, isPlain } from "./data.ts";
import { _del, _replace, DataFieldOperator, ForcedDeletion, ForcedReplacement } from "./operators.ts";

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

/** Copies plain objects, arrays and dates. Class instances, Sets and Maps are shared. */
export function deepClone<T>(original: T): T;
export function deepClone(original: unknown): unknown {
  if (typeof original !== "object") return original;
  if (Array.isArray(original)) return original.map((entry: unknown) => deepClone(entry));
  if (original instanceof Date) return new Date(original);
  if (!isPlain(original)) return original;
  const copy: Data = {};
  for (const key of Object.keys(original)) if (key !== "__proto__") copy[key] = deepClone(original[key]);
  return copy;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  if (!path || !isObject(object)) return false;
  if (path in object) return true;
  const dot = path.lastIndexOf(".");
  const holder = dot > 0 ? getProperty(object, path.slice(0, dot)) : undefined;
  return isObject(holder) && path.slice(dot + 1) in holder;
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!path || keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? path;
  let holder = object;
  for (const key of keys) {
    if (holder[key] === undefined) holder[key] = {};
    const inner = holder[key];
    if (!isObject(inner)) throw new TypeError(`Cannot set "${path}": "${key}" is not an object.`);
    holder = inner;
  }
  if (last in holder && holder[last] === value) return false;
  holder[last] = value;
  return true;
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  if (value instanceof ForcedReplacement) return _replace(expandValue(DataFieldOperator.get(value)));
  return isPlain(value) ? expandObject(value) : value;
}

/** Expands dotted keys at every depth, inside arrays too. The result is a copy. */
export function expandObject(object: Data): Data {
  const expanded: Data = {};
  for (const [key, value] of Object.entries(object)) setProperty(expanded, key, expandValue(value));
  return expanded;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  enforceTypes?: boolean;
  applyOperators?: boolean;
}

const kindOf = (value: unknown): string => (Array.isArray(value) ? "array" : value === null ? "null" : typeof value);

function mergeInto(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  const { insertValues = true, overwrite = true, recursive = true, applyOperators = false } = options;
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    const exists = Object.hasOwn(target, key);
    if (applyOperators && value instanceof ForcedDeletion) delete target[key];
    else if (exists && recursive && isPlain(value) && isObject(current) && !Array.isArray(current)) {
      mergeInto(current, value, options, insertValues);
    } else if (exists ? overwrite : insert) {
      if (exists && options.enforceTypes && current !== undefined && kindOf(current) !== kindOf(value)) {
        throw new Error(`Mismatched data types encountered during object merge, at "${key}".`);
      }
      const inner = applyOperators ? DataFieldOperator.get(value) : value;
      target[key] = isPlain(inner) ? mergeInto({}, inner, { applyOperators }, true) : inner;
    }
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  if (!isObject(original) || !isObject(other)) throw new Error("One of original or other are not Objects!");
  const target = options.inplace === false ? deepClone(original) : original;
  if (Object.keys(target).some((key) => key.includes("."))) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) delete target[key];
    Object.assign(target, expanded);
  }
  const dotted = Object.keys(other).some((key) => key.includes("."));
  return mergeInto(target, dotted ? expandObject(other) : other, options, options.insertKeys ?? true);
}

export interface DiffOptions {
  inner?: boolean;
  deletionKeys?: boolean;
  bidirectional?: boolean;
}

export function diffObject(original: Data, other: Data, options: DiffOptions = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    if (options.inner && !(key in original)) continue;
    if (value instanceof ForcedDeletion) {
      if (!options.deletionKeys || key in original) diff[key] = value;
    } else if (isPlain(value) && isPlain(before)) {
      const inner = diffObject(before, value, options);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!equals(before, DataFieldOperator.get(value))) diff[key] = value;
  }
  if (options.bidirectional) for (const key of Object.keys(original)) if (!(key in other)) diff[key] = _del;
  return diff;
}

/** A document update: objects merge, arrays are replaced, operators act. Untouched branches are shared. */
export function applyChanges(source: Data, changes: Data): Data {
  const next = { ...source };
  for (const [key, change] of Object.entries(changes)) {
    if (change === undefined || key === "__proto__") continue;
    if (change instanceof ForcedDeletion) delete next[key];
    else if (isPlain(change)) next[key] = applyChanges(isPlain(next[key]) ? asData(next[key]) : {}, change);
    else next[key] = deepClone(DataFieldOperator.get(change));
  }
  return next;
}

/** The update to send for `changes`, which took `before` to `after`. With `diff`, what is the same is left out. */
export function settleChanges(before: Data, after: Data, changes: Data, diff: boolean): Data {
  const settled: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const [old, value] = [before[key], after[key]];
    if (value === undefined) {
      if (change instanceof ForcedDeletion && (old !== undefined || !diff)) settled[key] = change;
    } else if (isPlain(change) && isPlain(old) && isPlain(value)) {
      const inner = settleChanges(old, value, change, diff);
      if (!diff || !isEmpty(inner)) settled[key] = inner;
    } else if (!diff || !equals(old, value)) {
      settled[key] = change instanceof ForcedReplacement ? _replace(deepClone(value)) : deepClone(value);
    }
  }
  return settled;
}
