// Finds the strings that the source and the templates ask for. The compiler says what a key with a variable in it can be.
import fs from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import * as is from "typescript/ast/is";
import { API } from "typescript/sync";
import { ROOT } from "../paths.ts";

export const readAll = (pattern: string): [file: string, text: string][] =>
  globSync(pattern, { cwd: ROOT, ignore: ["**/*.test.ts", "**/testing.ts"] }).map((file) => [
    file,
    fs.readFileSync(path.join(ROOT, file), "utf8"),
  ]);

export interface Use {
  file: string;
  /** Under `FOURFOLD`. A `*` stands for a variable whose type allows any text. */
  keys: string[];
  /** The placeholders that are filled, if the call spells them out. */
  given?: string[];
}

/** Calls that take a key, and the group that it is in. */
const CALLS = { say: "", refuse: "Refusal.", decline: "Refusal.", confirm: "Refusal." };

function valuesOf(node, checker): string[] {
  const of = (each) => valuesOf(each, checker);
  if (is.isStringLiteral(node)) return [node.text];
  if (is.isConditionalExpression(node)) return [...of(node.whenTrue), ...of(node.whenFalse)];
  if (is.isTemplateExpression(node)) {
    let heads = [node.head.text];
    for (const { expression, literal } of node.templateSpans) {
      const values = of(expression);
      heads = heads.flatMap((head) => values.map((value) => head + value + literal.text));
    }
    return heads;
  }
  const type = checker.getTypeAtLocation(node);
  const members = type.isUnionType() ? type.getTypes() : [type];
  return members.map(({ value }) => (typeof value === "string" ? value : "*"));
}

function givenBy(data): string[] | undefined {
  if (!data) return [];
  const spelled = is.isObjectLiteralExpression(data) && data.properties.every(({ name }) => name);
  return spelled ? data.properties.map(({ name }) => name.text) : undefined;
}

/** The name of the property, constant or call that a string is given to. */
function roleOf(node): string {
  const { parent } = node;
  if (is.isArrayLiteralExpression(parent) || is.isConditionalExpression(parent)) return roleOf(parent);
  const called = is.isCallExpression(parent) || is.isNewExpression(parent);
  return (called ? (parent.expression.name ?? parent.expression) : parent.name)?.text ?? "";
}

/** Every use of a key, and every other string and property name in the source. */
export function readSource(groups: string[]) {
  const uses: Use[] = [];
  const literals: { file: string; text: string; role: string }[] = [];
  const api = new API({ cwd: ROOT });
  const [{ program, checker }] = api.createSnapshot({ openProjects: [path.join(ROOT, "tsconfig.json")] }).getProjects();
  const looksLikeKey = new RegExp(`^(FOURFOLD\\.|(${groups.join("|")})\\.([a-z]|$))`);

  for (const [file] of readAll("src/**/*.ts")) {
    const visit = (node): void => {
      const callee = is.isCallExpression(node) && (node.expression.name ?? node.expression).text;
      const text = is.isStringLiteral(node) ? node.text : is.isTemplateExpression(node) ? node.head.text : undefined;
      if (
        Object.hasOwn(CALLS, callee) &&
        node.arguments.length > 0 &&
        !is.isObjectLiteralExpression(node.arguments[0])
      ) {
        const keys = valuesOf(node.arguments[0], checker).map((key) => CALLS[callee] + key);
        uses.push({ file, keys, given: givenBy(node.arguments[1]) });
      } else if (text !== undefined && looksLikeKey.test(text)) {
        uses.push({ file, keys: valuesOf(node, checker).map((key) => key.replace("FOURFOLD.", "")) });
      } else if (text !== undefined) literals.push({ file, text, role: roleOf(node) });
      else if (is.isPropertyAssignment(node) || is.isMethodDeclaration(node) || is.isShorthandPropertyAssignment(node))
        literals.push({ file, text: node.name.text ?? "", role: "" });
      node.forEachChild(visit);
    };
    visit(program.getSourceFile(path.join(ROOT, file)));
  }
  api.close();

  for (const [file, text] of readAll("templates/**/*.hbs")) {
    for (const [, key, hash] of text.matchAll(/[({]ff ["']([\w.]+)["']((?:[^()}]|\([^)]*\))*)/g))
      uses.push({ file, keys: [key], given: [...hash.matchAll(/(\w+)=/g)].map(([, name]) => name) });
  }
  for (const [file, text] of readAll("{system.json,tours/**/*.json,packs/macros/*.ts}"))
    uses.push({ file, keys: [...text.matchAll(/"FOURFOLD\.([\w.]+)"/g)].map(([, key]) => key) });
  return { uses, literals };
}
