import { byId, h, iconButton } from "../core/html.ts";
import type { BarAttribute } from "../documents/token.ts";
import { game, runtime } from "../runtime.ts";
import type { Token } from "./token.ts";

export const closeHud = (): void => document.getElementById("token-hud")?.remove();

function numberBox(label: string, value: number, disabled: boolean, change: (text: string) => unknown): HTMLElement {
  const input = h("input", {
    type: "text",
    inputmode: "numeric",
    value,
    disabled,
    "aria-label": label,
    "data-tooltip-text": label,
  });
  input.addEventListener("change", () => {
    const text = input.value.trim();
    if (/^[=+-]?-?\d+(\.\d+)?$/.test(text)) change(text);
    setTimeout(closeHud);
  });
  return input;
}

/** "+1" and "-1" change a value; "3" and "=-1" set it. */
function barBox({ actor }: Token, label: string, { attribute, value, type, editable }: BarAttribute): HTMLElement {
  const change = (text: string): unknown =>
    actor?.modifyTokenAttribute(attribute, Number(text.replace("=", "")), /^[+-]/.test(text), type === "bar");
  return numberBox(label, value, !editable, change);
}

export function showHud(token: Token): void {
  closeHud();
  const { document, actor } = token;
  const { DEFEATED } = runtime.config.specialStatusEffects;
  const toggle = (label: string, glyph: string, on: boolean, run: () => Promise<unknown>): HTMLElement =>
    iconButton(label, glyph, {
      class: "ui-control",
      "aria-pressed": String(on),
      onclick: () => run().finally(closeHud),
    });
  const bars = [1, 2].flatMap((number) => {
    const bar = document.getBarAttribute(`bar${number}`);
    return bar ? barBox(token, `Bar ${number}`, bar) : [];
  });
  const { left, right, top } = token.$element.getBoundingClientRect();
  byId("board").append(
    h(
      "div",
      {
        id: "token-hud",
        role: "group",
        "aria-label": `Controls for ${token.name}`,
        style: `left:${(left + right) / 2}px;top:${Math.max(top, 100)}px`,
      },
      toggle("Toggle Combat State", "shield-halved", document.inCombat, () => document.toggleCombatant()),
      toggle("Toggle Target State", "bullseye", token.isTargeted, async () =>
        token.setTarget(!token.isTargeted, { releaseOthers: false }),
      ),
      game.user.isGM &&
        toggle("Toggle Visibility State", "user-secret", document.hidden, () =>
          document.update({ hidden: !document.hidden }),
        ),
      actor &&
        toggle("Dead", "skull", actor.statuses.has(DEFEATED), () =>
          actor.toggleStatusEffect(DEFEATED, { overlay: true }),
        ),
      numberBox("Elevation", document.elevation, false, (text) =>
        document.update({ elevation: Number(text.replace("=", "")) }, { method: "hud" }),
      ),
      ...bars,
    ),
  );
}
