import * as v from "valibot";

const strings = v.optional(v.array(v.string()), []);
const subtype = v.looseObject({ htmlFields: strings, gmOnlyFields: strings });
const subtypes = v.record(v.pipe(v.string(), v.notValue("base", 'The type "base" is reserved')), subtype);

export interface PackFolder {
  name: string;
  packs: string[];
  folders: PackFolder[];
}

const packFolders: v.GenericSchema<unknown, PackFolder[]> = v.optional(
  v.array(
    v.object({
      name: v.string(),
      packs: strings,
      folders: v.optional(
        v.lazy(() => packFolders),
        [],
      ),
    }),
  ),
  [],
);

export const manifestSchema = v.looseObject({
  id: v.pipe(v.string(), v.regex(/^[a-z0-9_-]+$/)),
  title: v.string(),
  version: v.optional(v.string(), "0"),
  scripts: strings,
  esmodules: strings,
  styles: v.optional(v.array(v.union([v.string(), v.object({ src: v.string(), layer: v.nullish(v.string()) })])), []),
  languages: v.optional(
    v.array(v.looseObject({ lang: v.string(), name: v.optional(v.string()), path: v.string() })),
    [],
  ),
  documentTypes: v.optional(v.record(v.string(), subtypes), {}),
  socket: v.optional(v.boolean(), false),
  packs: v.optional(
    v.array(
      v.looseObject({
        name: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
        label: v.string(),
        path: v.optional(v.string()),
        type: v.string(),
        ownership: v.optional(v.record(v.string(), v.string()), { PLAYER: "OBSERVER", ASSISTANT: "OWNER" }),
      }),
    ),
    [],
  ),
  packFolders,
  grid: v.optional(
    v.object({
      type: v.optional(v.number(), 1),
      distance: v.optional(v.pipe(v.number(), v.gtValue(0)), 1),
      units: v.optional(v.string(), ""),
      diagonals: v.optional(v.number(), 0),
    }),
    {},
  ),
  initiative: v.nullish(v.string()),
  primaryTokenAttribute: v.nullish(v.string()),
  secondaryTokenAttribute: v.nullish(v.string()),
});

export type Manifest = v.InferOutput<typeof manifestSchema>;
