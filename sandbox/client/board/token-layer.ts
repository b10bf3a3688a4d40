import { asText } from "../../common/data.ts";
import { Hooks } from "../core/hooks.ts";
import { byId } from "../core/html.ts";
import { positionOf } from "../documents/token-movement.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { User } from "../documents/user.ts";
import { game, runtime } from "../runtime.ts";
import type { Point } from "./grid.ts";
import type { Token } from "./token.ts";

export class TokenLayer {
  readonly #tokens = new Map<TokenDocument, Token>();
  #moves: { token: Token; from: Point }[] = [];

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }

  get controlled(): Token[] {
    return this.placeables.filter(({ controlled }) => controlled);
  }

  get hover(): Token | null {
    const on = (state: string): Token | undefined => this.placeables.find(({ $element }) => $element.matches(state));
    return on(":hover") ?? on(":focus-visible") ?? null;
  }

  get(id: string | null): Token | undefined {
    const document = runtime.canvas.scene?.tokens.get(id);
    if (!document) return undefined;
    const token = this.#tokens.get(document) ?? new runtime.config.Token.objectClass(document);
    if (!this.#tokens.has(document)) byId("tokens").append(token.$element);
    this.#tokens.set(document, token);
    return token;
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  setTargets(ids: (string | null)[]): void {
    this.$showTargets(game.user, ids);
    game.socket.$send({ kind: "targets", ids: game.user.targets.ids.map((id) => asText(id)) });
  }

  $showTargets(user: User, ids: (string | null)[]): void {
    const wanted = new Set(ids.flatMap((id) => this.get(id) ?? []));
    for (const token of wanted.symmetricDifference(user.targets)) {
      if (!user.targets.delete(token)) user.targets.add(token);
      token.refresh();
      Hooks.callAll("targetToken", user, token, wanted.has(token));
    }
  }

  /** Adds, removes and redraws tokens to match the viewed scene. Only those that are `touched` are redrawn. */
  $sync(touched: (token: Token["document"]) => boolean = () => true): void {
    const { scene } = runtime.canvas;
    for (const [document, token] of this.#tokens) {
      const gone = scene?.tokens.get(document.id) !== document;
      if (!gone && token.isVisible) continue;
      token.release();
      for (const user of game.users)
        if ((gone || user.isSelf) && user.targets.delete(token)) Hooks.callAll("targetToken", user, token, false);
      if (!gone) continue;
      token.$element.remove();
      this.#tokens.delete(document);
      this.#moves = this.#moves.filter((move) => move.token !== token);
    }
    for (const token of scene?.tokens ?? []) if (touched(token)) this.get(token.id)?.refresh();
  }

  async $move(token: Token, { x, y }: Point, method: string): Promise<void> {
    const from = positionOf(token.document);
    if (await token.document.update({ x, y }, { method })) this.#moves.push({ token, from });
  }

  $undoMove(): boolean {
    const { token, from } = this.#moves.pop() ?? {};
    if (from) void token?.document.update({ x: from.x, y: from.y }, { method: "undo", isUndo: true });
    return from !== undefined;
  }

  $step(dx: number, dy: number): boolean {
    const { canvas } = runtime;
    const size = canvas.grid?.size ?? 0;
    for (const token of this.controlled)
      void this.$move(
        token,
        canvas.$snap({ x: token.document.x + dx * size + dy, y: token.document.y + dy * size + dx }),
        "keyboard",
      );
    return this.controlled.length > 0;
  }

  $targetHovered(keepOthers: boolean): boolean {
    const { hover } = this;
    if (hover) hover.setTarget(!hover.isTargeted, { releaseOthers: !keepOthers });
    else this.setTargets([]);
    return true;
  }

  $deleteControlled(): boolean {
    const ids = this.controlled.map(({ id }) => id);
    if (ids.length) void runtime.canvas.scene?.deleteEmbeddedDocuments("Token", ids);
    return ids.length > 0;
  }
}
