import { say } from "../../data/words.ts";
import { type DiceSpec, type DiceTerm, eachDie, fitsSpec } from "../../rules/index.ts";
import { signed } from "../base/words.ts";
import { type Options, ViewMixin } from "../drawing/live-app.ts";
import { templatePath } from "../drawing/templates.ts";
import { dieGlyph } from "../parts/dice-view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Asks for the faces of real dice, a click for each. The last click sends them. */
class DiceTray extends ViewMixin(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-dice",
    classes: ["fourfold-window"],
    position: { width: 430 },
    window: { title: "FOURFOLD.Dice.real" },
    actions: { face: DiceTray.#face, back: DiceTray.#back, auto: DiceTray.#auto },
  };
  static override PARTS = { body: { template: templatePath("dice/tray") } };

  readonly #rolls: readonly DiceSpec[];
  readonly #answer: (faces: number[][] | undefined) => void;
  readonly #done: number[][] = [];
  #faces: number[] = [];

  constructor(rolls: readonly DiceSpec[], answer: (faces: number[][] | undefined) => void) {
    super({});
    this.#rolls = rolls;
    this.#answer = answer;
  }

  static async #face(this: DiceTray, _: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const spec = this.#rolls[this.#done.length];
    const face = Number(dataset.value);
    // A quick click can land on a button of the die before.
    if (!spec || !eachDie(spec)[this.#faces.length]?.worth.has(face)) return;
    this.#faces.push(face);
    if (fitsSpec(spec, this.#faces)) this.#done.push(this.#faces.splice(0));
    await (this.#done.length === this.#rolls.length ? DiceTray.#auto.call(this) : this.render());
  }

  static async #back(this: DiceTray): Promise<void> {
    if (this.#faces.length === 0) this.#faces = this.#done.pop() ?? [];
    this.#faces.pop();
    await this.render();
  }

  /** Sends the rolls that are whole. Foundry throws the rest. */
  static async #auto(this: DiceTray): Promise<void> {
    this.#answer([...this.#done]);
    await this.close({ animate: false });
  }

  protected override _view(): object | undefined {
    const spec = this.#rolls[this.#done.length];
    const dice = spec ? eachDie(spec) : [];
    const next = dice[this.#faces.length];
    if (!next) return undefined;
    const shown = (term: DiceTerm, face: number): string => (term.die === "df" ? dieGlyph(term, face) : String(face));
    return {
      count: this.#rolls.length > 1 && say("Dice.rollOf", { number: this.#done.length + 1, count: this.#rolls.length }),
      prompt: say("Dice.dieOf", { number: this.#faces.length + 1, count: dice.length }),
      slots: dice.map((term, index) => {
        const face = this.#faces[index];
        return face === undefined ? { empty: true } : { glyph: shown(term, face) };
      }),
      faces: [...next.worth.keys()].map((value) => ({
        value,
        glyph: shown(next, value),
        label: next.die === "df" ? signed(value) : String(value),
      })),
      fresh: this.#faces.length + this.#done.length === 0,
    };
  }

  protected override async _onFirstRender(context: object, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>("[data-value]")?.focus();
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    this.#answer(undefined);
  }
}

let open: DiceTray | undefined;

/** The faces of the first few rolls, or of all. Closing the tray, or making another roll, calls this one off. */
export async function askFaces(rolls: readonly DiceSpec[]): Promise<number[][] | undefined> {
  await open?.close({ animate: false });
  return new Promise((resolve, reject) => {
    open = new DiceTray(rolls, resolve);
    open.render({ force: true }).catch(reject);
  });
}
