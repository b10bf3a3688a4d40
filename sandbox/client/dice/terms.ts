import { asNumber, asRecords, type Data } from "../../common/data.ts";
import { unmodelled } from "../core/strictness.ts";
import { runtime } from "../runtime.ts";

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export class Die {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];
  options: Data = {};

  constructor({ number, faces, modifiers, results }: Data = {}) {
    this.number = asNumber(number, 1);
    this.faces = asNumber(faces, 6);
    this.modifiers = Array.isArray(modifiers) ? modifiers.map(String) : [];
    this.results = asRecords(results).map((entry) => ({
      ...entry,
      result: asNumber(entry.result),
      active: entry.active !== false,
    }));
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
  }

  get denomination(): string {
    return String(this.faces);
  }

  get formula(): string {
    return `${this.number}d${this.denomination}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  evaluate(): this {
    this.results = Array.from({ length: this.number }, () => ({
      result: this.mapRandomFace(runtime.config.Dice.randomUniform()),
      active: true,
    }));
    for (const modifier of this.modifiers) {
      const [, verb, end, digits] =
        /^([kd])([hl])?(\d*)$/.exec(modifier) ?? unmodelled(`the dice modifier "${modifier}"`);
      const count = Number(digits || 1);
      const dropsLowest = verb === "k" ? end !== "l" : end !== "h";
      const order = this.results
        .filter(({ active }) => active)
        .toSorted((a, b) => (dropsLowest ? 1 : -1) * (a.result - b.result));
      const dropped = order.slice(0, verb === "k" ? Math.max(0, order.length - count) : count);
      for (const die of dropped) Object.assign(die, { active: false, discarded: true });
    }
    return this;
  }

  toJSON(): Data {
    const { number, faces, modifiers, results, options } = this;
    return {
      class: this.constructor.name,
      options,
      evaluated: results.length === number,
      number,
      faces,
      modifiers,
      results,
    };
  }
}

export class FateDie extends Die {
  constructor(data: Data = {}) {
    super({ ...data, faces: 3 });
  }

  override get denomination(): string {
    return "f";
  }

  override mapRandomFace(uniform: number): number {
    return super.mapRandomFace(uniform) - 2;
  }
}

export class NumericTerm {
  number: number;

  constructor({ number }: Data) {
    this.number = asNumber(number);
  }

  get formula(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }

  toJSON(): Data {
    return { class: "NumericTerm", options: {}, evaluated: true, number: this.number };
  }
}

export class OperatorTerm {
  operator: string;

  constructor({ operator }: Data) {
    this.operator = operator === "-" ? "-" : "+";
  }

  get formula(): string {
    return ` ${this.operator} `;
  }

  toJSON(): Data {
    return { class: "OperatorTerm", options: {}, evaluated: true, operator: this.operator };
  }
}

export type Term = Die | NumericTerm | OperatorTerm;

export const terms = { Die, FateDie, NumericTerm, OperatorTerm };

/** Sums of dice and numbers. */
export function parseFormula(formula: string): Term[] {
  const pieces = formula
    .split(/([+-])/)
    .map((piece) => piece.trim())
    .filter(Boolean);
  if (!pieces.length || /[+-]\s*$/.test(formula)) throw new Error(`"${formula}" is not a valid roll formula.`);
  return pieces.map((piece) => {
    if (piece === "+" || piece === "-") return new OperatorTerm({ operator: piece });
    if (/^\d+(\.\d+)?$/.test(piece)) return new NumericTerm({ number: Number(piece) });
    const [, count, faces = "", rest = ""] =
      /^(\d*)d(f|\d+)((?:[kd][hl]?\d*)*)$/.exec(piece.toLowerCase()) ?? unmodelled(`the roll term "${piece}"`);
    const data = { number: Number(count || 1), faces: Number(faces), modifiers: rest.match(/[kd][hl]?\d*/g) };
    return faces === "f" ? new FateDie(data) : new Die(data);
  });
}
