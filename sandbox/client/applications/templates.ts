import Handlebars from "handlebars";
import { fetchText } from "../core/utils.ts";

const CORE = import.meta.glob<string>("../templates/**/*.hbs", { query: "?raw", import: "default", eager: true });
const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

/** Compiles a template once, and registers it as a partial. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const load = async (): Promise<Handlebars.TemplateDelegate> =>
    Handlebars.compile(CORE[`../${path}`] ?? (await fetchText(path)), { preventIndent: true });
  const loading = compiled.get(path) ?? load();
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  return Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([id, path]) => getTemplate(path, id)),
  );
}

export async function renderTemplate(path: string, data: unknown = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
