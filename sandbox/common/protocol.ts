import * as v from "valibot";
import type { Data } from "./data.ts";
import type { CollectionName } from "./hierarchy.ts";
import type { Manifest } from "./manifest.ts";

const data = v.record(v.string(), v.unknown());

const operation = v.object({
  action: v.picklist(["create", "update", "delete"]),
  documentName: v.string(),
  parentUuid: v.nullable(v.string()),
  /** Whole documents to create, changes with an `_id`, or bare `_id`s to delete. */
  entries: v.array(data),
  options: data,
});

export const clientMessage = v.variant("kind", [
  v.object({ kind: v.literal("write"), id: v.number(), batch: v.boolean(), operations: v.array(operation) }),
  v.object({
    kind: v.literal("socket"),
    channel: v.string(),
    payload: v.optional(v.unknown()),
    recipients: v.optional(v.array(v.string())),
  }),
  v.object({ kind: v.literal("targets"), ids: v.array(v.string()) }),
  v.object({ kind: v.literal("time") }),
  v.object({ kind: v.literal("restart"), world: v.picklist(["first", "empty"]) }),
]);

export type Operation = v.InferOutput<typeof operation>;
export type Action = Operation["action"];
export type ClientMessage = v.InferOutput<typeof clientMessage>;

/** Every world document, as plain JSON. */
export type WorldSnapshot = Record<CollectionName, Data[]>;

/** A module that cancels one write, from a `pre…` hook, or from the document's `_pre…`, which `noHook` does not skip. */
export interface Veto {
  documentName: string;
  by: "hook" | "document";
}

export interface Welcome {
  kind: "welcome";
  /** Names this run of the server and counts its writes, so that a returning tab can tell what it missed. */
  run: string;
  sequence: number;
  active: string[];
  /** Left out for a tab that is reconnecting. */
  setup?: Setup;
}

export interface Setup {
  manifest: Manifest;
  world: WorldSnapshot;
  indexes: Record<string, Data[]>;
  /** The folders inside each pack. */
  folders: Record<string, Data[]>;
  targets: Record<string, string[]>;
  lenient: boolean;
  extraScripts: string[];
  /** The server's clock. */
  time: number;
  /** The file that the world is saved in, or "". */
  savedIn: string;
}

export type ServerMessage =
  | Welcome
  | { kind: "write"; sequence: number; userId: string; operations: Operation[]; id?: number }
  /** Steps of a failed batch that passed their checks, and were never stored. */
  | { kind: "echo"; id: number; userId: string; operations: Operation[] }
  /** Why some of a batch failed. Its answer follows. */
  | { kind: "failure"; reason: string }
  | ({ kind: "veto" } & Veto)
  | { kind: "no-vetoes" }
  | { kind: "freeze"; key: string }
  | { kind: "refusal"; id: number; reason: string }
  | { kind: "socket"; channel: string; payload: unknown; userId: string }
  | { kind: "time"; time: number }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "targets"; userId: string; ids: string[] };
