import * as v from "valibot";
/** A document or its uuid, read as a ref. */
export const reference = v.union([
  v.pipe(v.string(), v.nonEmpty()),
  v.pipe(
    v.object({ uuid: v.string() }),
    v.transform(({ uuid }) => uuid),
  ),
]);
