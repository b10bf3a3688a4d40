import { asData, type Data, isPlain } from "../../common/data.ts";
import { deepClone } from "../../common/objects.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  visible?: unknown;
  onClick?: unknown;
}

export interface FormOptions {
  handler?: unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: string;
    contentClasses: string[];
  };
  actions: Data;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
}

export const baseOptions = (): ApplicationOptions => ({
  id: "app-{id}",
  uniqueId: "",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
});

/** Down a class chain, objects merge and arrays concatenate. */
export function mergeOptions(target: Data, more: Data): void {
  for (const [key, value] of Object.entries(more)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) target[key] = [...current, ...deepClone(value)];
    else if (isPlain(current) && isPlain(value)) mergeOptions(asData(current), value);
    else target[key] = deepClone(value);
  }
}
