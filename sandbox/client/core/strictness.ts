import { isPlain } from "../../common/data.ts";
import { runtime } from "../runtime.ts";

export function deprecated(what: string, instead: string): void {
  const message = `${what} is deprecated in Foundry 14. Use ${instead}.`;
  if (!runtime.lenient) throw new Error(message);
  console.warn(message);
}

export function unmodelled(what: string): never {
  throw new Error(`The sandbox does not model ${what}.`);
}

/** Names that the language and common libraries probe any object for. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "length"]);

/** A view of `target` on which reading a member that it lacks is an error. */
export function strict<T extends object>(path: string, target: T): T {
  return new Proxy(target, {
    get(object, key): unknown {
      if (typeof key === "string" && !(key in object) && !PROBES.has(key)) unmodelled(`${path}.${key}`);
      return Reflect.get(object, key);
    },
  });
}

/** Makes a tree of namespaces strict, `depth` levels down. */
export function strictTree<T extends object>(path: string, tree: T, depth = Infinity): T {
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(tree))) {
    if (depth > 0 && isPlain(value)) Reflect.set(tree, key, strictTree(`${path}.${key}`, value, depth - 1));
  }
  return strict(path, tree);
}

/** Players often join over plain HTTP, where these do not exist. Loopback would otherwise grant them. */
export function removeSecureContextApis(): void {
  for (const key of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, key);
  for (const key of ["clipboard", "locks", "storage", "serviceWorker"])
    Reflect.deleteProperty(Navigator.prototype, key);
}
