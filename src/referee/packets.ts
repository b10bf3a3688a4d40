import * as v from "valibot";

const id = v.pipe(v.string(), v.regex(/^[\dA-Za-z]{16}$/));

const request = v.object({
  kind: v.literal("request"),
  /** Given at the click, and the same in every resend. */
  id,
  command: v.unknown(),
  dice: v.array(v.array(v.number())),
  /** The newest log record that the sender had seen at the click. */
  seen: v.number(),
  /** When this copy was sent, and when the command was given, by the server's clock. */
  sent: v.number(),
  given: v.number(),
  resend: v.boolean(),
});

const reason = v.object({ key: v.string(), data: v.record(v.string(), v.union([v.string(), v.number()])) });

export const packet = v.variant("kind", [
  request,
  /** The referee has this request and is working on it. */
  v.object({ kind: v.literal("heard"), id }),
  v.object({ kind: v.literal("answer"), id, refusal: v.nullable(reason) }),
  /** A tab has lost the seat to `to`, and has no write under way. */
  v.object({ kind: v.literal("released"), to: v.string() }),
]);

export type Packet = v.InferOutput<typeof packet>;
export type Request = v.InferOutput<typeof request>;
