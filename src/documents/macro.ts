import { asReadFrom } from "../data/languages.ts";

export class FourfoldMacro<SubType extends Macro.SubType = Macro.SubType> extends Macro<SubType> {
  protected override _initializeSource(data: Macro.CreateData | this, options?: object) {
    return asReadFrom(super._initializeSource(data, options), options);
  }
}
