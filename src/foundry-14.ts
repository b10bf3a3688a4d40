/** What Foundry 14 adds to the version 13 types. Each is checked against the League's version 14 declarations. */

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SystemNameConfig {
    name: "fourfold";
  }

  interface SettingConfig {
    "core.messageMode": string;
  }
}

/** One step of `modifyBatch`. Any other key is an option of the operation. */
export type WriteOperation = {
  documentName: string;
  parent: object | null;
  [option: string]: unknown;
} & (
  { action: "create"; data: object[] } | { action: "update"; updates: object[] } | { action: "delete"; ids: string[] }
);

declare module "foundry-documents" {
  /** Makes several writes in one request. It is not atomic, whatever its documentation says. */
  export function modifyBatch(operations: WriteOperation[]): Promise<object[][]>;
}

declare module "foundry-elements" {
  /** Keeps its class when it moves into a detached window. */
  export class AdoptableHTMLElement extends HTMLElement {}
}

declare global {
  /** In an update, deletes the key that it is the value of. */
  const _del: object;
  /** Replaces a value where an update would merge it. */
  function _replace(value: unknown): object;
}
