import type { Ref } from "../../rules/index.ts";

/** The world document at an address, if it is there. Foundry throws for an address that makes no sense. */
export function documentAt(ref: Ref): foundry.abstract.Document.Any | undefined {
  try {
    const found: unknown = ref ? foundry.utils.fromUuidSync(ref, { strict: false }) : undefined;
    return found instanceof foundry.abstract.Document ? found : undefined;
  } catch {
    return undefined;
  }
}
