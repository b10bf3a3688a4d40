import { type Data, equals, isObject, isPlain } from "./data.ts";

export const OPERATOR_VALUE = Symbol("DataFieldOperatorValue");
export const OPERATOR_IDENTIFIER = "__$OPERATOR$__";

export class DataFieldOperator {
  [OPERATOR_VALUE]: unknown;

  constructor(value?: unknown) {
    this[OPERATOR_VALUE] = DataFieldOperator.get(value);
  }

  static get(value: unknown): unknown {
    return value instanceof DataFieldOperator ? value[OPERATOR_VALUE] : value;
  }

  static set(operator: DataFieldOperator, value: unknown): unknown {
    return (operator[OPERATOR_VALUE] = value);
  }

  static equals(a: unknown, b: unknown): boolean {
    return equals(DataFieldOperator.get(a), DataFieldOperator.get(b));
  }

  toJSON(): Data {
    return { [OPERATOR_IDENTIFIER]: this.constructor.name, value: this[OPERATOR_VALUE] };
  }
}

export class ForcedDeletion extends DataFieldOperator {
  static create(): ForcedDeletion {
    return new ForcedDeletion();
  }
}

export class ForcedReplacement extends DataFieldOperator {
  /** The result also reads like the value that it wraps. */
  static create(value?: unknown): ForcedReplacement {
    return new Proxy(new ForcedReplacement(value), {
      get(operator, key): unknown {
        const inner = operator[OPERATOR_VALUE];
        return Reflect.get(key in operator || !isObject(inner) ? operator : inner, key);
      },
    });
  }
}

export const _del = new ForcedDeletion();
export const _replace = ForcedReplacement.create;

export function reconstructOperator(data: Data): DataFieldOperator {
  if (data[OPERATOR_IDENTIFIER] === "ForcedDeletion") return _del;
  if (data[OPERATOR_IDENTIFIER] === "ForcedReplacement") return _replace(data.value);
  throw new Error("This is not a serialized DataFieldOperator.");
}

/** Turns the operators in an update that has crossed the wire back into instances. */
export function reviveOperators(changes: Data): Data {
  const revive = (value: unknown): unknown => {
    if (!isPlain(value)) return value;
    return OPERATOR_IDENTIFIER in value ? reconstructOperator(value) : reviveOperators(value);
  };
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => [key, revive(value)]));
}
