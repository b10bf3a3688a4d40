declare module "@foundryvtt/foundryvtt-cli" {
  interface Options {
    /** Returning false leaves the entry out. */
    transformEntry?: (entry: object) => Promise<false | void>;
  }
  export function compilePack(source: string, destination: string, options?: Options): Promise<void>;
  export function extractPack(source: string, destination: string, options?: Options): Promise<void>;
}
