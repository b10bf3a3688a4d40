// A compile-time check that the sandbox invents no API: each public member that it offers is in the League's types.
// Names that start with "$" are the sandbox's own. Those with "_" are protected in the types, where keyof cannot see them.

import type { foundry as sandbox } from "../client/globals.ts";
import type { Canvas } from "../client/board/canvas.ts";
import type { Grid } from "../client/board/grid.ts";
import type { Config } from "../client/config.ts";
import type { CompendiumCollection } from "../client/documents/compendium.ts";
import type { EmbeddedCollection } from "../client/documents/collections.ts";
import type { Game, UserInterface } from "../client/runtime.ts";
import type { Absent } from "./absent.ts";

type Keys<T> = T extends unknown ? keyof T : never;
type Public<T> = Exclude<keyof T & string, `$${string}` | `_${string}` | "constructor" | "prototype">;

/** The members of Ours that Theirs lacks, as "path.member". */
type Extra<Path extends string, Ours, Theirs> = `${Path}.${Exclude<Public<Ours>, Keys<Theirs>>}`;

/** The same through a tree of namespaces, down to the static and instance members of each class. */
type ExtraIn<Path extends string, Ours, Theirs> = Ours extends { prototype: infer Instance extends object }
  ? Ours extends abstract new (...args: never) => unknown
    ? Extra<Path, Ours, Theirs> | Extra<`${Path}#`, Instance, InstanceOf<Theirs>>
    : never
  : Ours extends Record<string, unknown>
    ? | Extra<Path, Ours, Theirs>
      | { [Key in Public<Ours> & keyof Theirs]: ExtraIn<`${Path}.${Key}`, Ours[Key], Theirs[Key]> }[Public<Ours> &
          keyof Theirs]
    : never;

type InstanceOf<Class> = Class extends abstract new (...args: never) => infer Instance ? Instance : never;

type Members<Path extends string, Ours, Theirs> = {
  [Key in Public<Ours> & keyof Theirs]: Extra<`${Path}.${Key}`, NonNullable<Ours[Key]>, Theirs[Key]>;
}[Public<Ours> & keyof Theirs];

/** The sandbox has one base class where Foundry has a Document and a client mixin, so only its subclasses are compared. */
type Sandbox = Omit<typeof sandbox, "abstract"> & { abstract: Omit<typeof sandbox.abstract, "Document"> };

type Offered = [
  ExtraIn<"foundry", Sandbox, typeof foundry>,
  Extra<"game", Game, ReadyGame>,
  Members<"game", Omit<Game, "system" | "documentTypes">, ReadyGame>,
  Extra<"ui", UserInterface, typeof ui>,
  Members<"ui", UserInterface, typeof ui>,
  Extra<"CONFIG", Config, typeof CONFIG>,
  Members<"CONFIG", Config, typeof CONFIG>,
  Extra<"canvas", Canvas, foundry.canvas.Canvas>,
  Extra<"canvas.tokens", Canvas["tokens"], foundry.canvas.layers.TokenLayer>,
  Extra<"grid", Grid, foundry.grid.SquareGrid | foundry.grid.HexagonalGrid>,
  Extra<"pack", CompendiumCollection, foundry.documents.collections.CompendiumCollection<"Actor">>,
  Extra<"embedded", EmbeddedCollection, Actor.Implementation["items"]>,
][number];

type None<Names extends never> = Names;

export type Invented = None<Exclude<Offered, Absent>>;
