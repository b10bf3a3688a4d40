import { asData, asNumber, asRecords, asText, type Data } from "../../common/data.ts";
import { deepClone, getProperty } from "../../common/objects.ts";
import { h } from "../core/html.ts";
import { deprecated, unmodelled } from "../core/strictness.ts";
import { game, runtime } from "../runtime.ts";
import { Die, FateDie, OperatorTerm, parseFormula, type Term, terms } from "./terms.ts";

export class Roll {
  terms: Term[];
  data: unknown;
  options: Data;
  _evaluated = false;
  _total: number | undefined;
  declare ["constructor"]: typeof Roll;

  constructor(formula = "", data: unknown = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parseFormula(
      formula.replaceAll(/@([\w.]+)/g, (_, path: string) => asText(getProperty(data, path), "0")),
    );
  }

  static create(formula: string, data?: unknown, options?: Data): Roll {
    return new (runtime.config.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static validate(formula: string): boolean {
    try {
      return new this(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  get formula(): string {
    return this.terms
      .map(({ formula }) => formula)
      .join("")
      .trim();
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  /** The sum that gives the total, such as "-1 + 3". */
  get result(): string {
    return this.terms
      .map((term) => (term instanceof OperatorTerm ? term.formula : term.total))
      .join("")
      .trim();
  }

  get total(): number | undefined {
    return this._total;
  }

  async evaluate(options: Data = {}): Promise<this> {
    if (options.minimize || options.maximize) unmodelled("minimized or maximized rolls");
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    const byHand = options.allowInteractive !== false && asData(game.settings.get("core", "diceConfiguration")).default;
    if (byHand === "manual" && this.terms.some((term) => term instanceof FateDie))
      throw new Error("Fate dice cannot be entered by hand: core takes 1, 2 and 3 for them, and refuses -1 and 0.");
    this._evaluated = true;
    await Promise.resolve();
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
      else [total, sign] = [total + sign * (term instanceof Die ? term.evaluate() : term).total, 1];
    }
    this._total = total;
    return this;
  }

  roll(options?: Data): Promise<this> {
    return this.evaluate(options);
  }

  clone(): Roll {
    return new this.constructor(this.formula, this.data, this.options);
  }

  reroll(options?: Data): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }

  static fromData(data: Data): Roll {
    const Class = runtime.config.Dice.rolls.find(({ name }) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`Unable to recreate ${asText(data.class)} instance from provided data`);
    const roll = new Class(asText(data.formula), {}, deepClone(asData(data.options)));
    roll.terms = asRecords(data.terms).map((term) => {
      const [, Kind] =
        Object.entries(terms).find(([name]) => name === term.class) ?? unmodelled(`the term "${asText(term.class)}"`);
      return new Kind(term);
    });
    roll._evaluated = data.evaluated !== false;
    if (roll._evaluated) roll._total = asNumber(data.total);
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    const face = (die: Die, result: number): string =>
      die instanceof FateDie ? ("−0+"[result + 1] ?? "") : String(result);
    const faces = this.dice.flatMap((die) =>
      die.results.map(({ result, active }) =>
        h("li", { class: active ? "roll" : "roll discarded" }, face(die, result)),
      ),
    );
    const formula = h("div", { class: "dice-formula" }, isPrivate ? "???" : this.formula);
    const total = h("div", { class: "dice-total" }, isPrivate ? "?" : String(this.total));
    return h("div", { class: "dice-roll" }, formula, !isPrivate && h("ol", { class: "dice-rolls" }, ...faces), total)
      .outerHTML;
  }

  async toMessage(data: Data = {}, { messageMode, create = true, ...rest }: Data = {}): Promise<unknown> {
    if ("rollMode" in rest) deprecated("The rollMode option", "messageMode");
    if (!this._evaluated) await this.evaluate();
    const ChatMessage = runtime.config.ChatMessage.documentClass;
    const message = {
      author: game.userId,
      content: String(this.total),
      sound: runtime.config.sounds.dice,
      ...data,
      rolls: [this],
    };
    ChatMessage.applyMode(message, asText(messageMode));
    return create ? ChatMessage.create(message) : new ChatMessage(message).toObject();
  }
}
