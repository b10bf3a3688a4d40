import { faceFor, faceOfThing } from "../../data/pictures.ts";
import { currentRules, rulesChosen } from "../../data/settings.ts";
import { say } from "../../data/words.ts";
import { canJoin, fitRules, type HouseRules } from "../../importers/house/rules.ts";
import { type MovePlan, planMove } from "../../importers/move/plan.ts";
import type { ImportedWorld } from "../../importers/world.ts";
import { fingerprint, type Person, type Rules, same } from "../../rules/index.ts";
import { arrivedHere, isIdTaken } from "./arrivals.ts";
import { rememberingCleaner } from "./clean.ts";
import { lastMove } from "./record.ts";

export const RULES_USES = ["replace", "add", "keep"] as const;
type RulesUse = (typeof RULES_USES)[number];

/** A list this short is more likely an addition than a new list. */
const FEW = 3;

/** All that the chosen files hold besides single characters, with the GM's choices. */
export class PendingMove {
  readonly world: ImportedWorld;
  readonly types = new Map<string, Person["type"]>();
  use: RulesUse;
  /** Whether the list of who is a character is open. */
  sorting = false;
  readonly #clean = rememberingCleaner();
  #house: { rules: Rules; use: RulesUse; house: HouseRules } | undefined;
  #plan: { state: string; plan: MovePlan } | undefined;

  constructor(world: ImportedWorld) {
    this.world = world;
    const { skills = [], aspects = [], tracks = [] } = world.rules;
    const arrived = arrivedHere();
    // The GM may have worked on the rules since an earlier import of this world.
    const again =
      world.users.length > 0 &&
      world.actors.some(({ id, role }) => role !== "framework" && arrived.has(id)) &&
      !!lastMove();
    const few = this.uses.includes("add") && skills.length + aspects.length + tracks.length < FEW;
    this.use = again || this.uses.length === 0 ? "keep" : few ? "add" : "replace";
  }

  /** What can be done with the file's rules. */
  get uses(): RulesUse[] {
    const { rules } = this.world;
    return Object.keys(rules).length === 0
      ? []
      : RULES_USES.filter((use) => use !== "add" || canJoin(currentRules(), rules));
  }

  /** The rules that the world will have. */
  get house(): HouseRules {
    const [rules, { use }] = [currentRules(), this];
    if (this.#house?.rules !== rules || this.#house.use !== use) {
      const house =
        use === "keep"
          ? { rules, preset: "", remarks: [], leftovers: [] }
          : fitRules(this.world.rules, rules, use === "add", say);
      this.#house = { rules, use, house };
    }
    return this.#house.house;
  }

  get changesRules(): boolean {
    return this.use !== "keep" && !(rulesChosen() && same(this.house.rules, currentRules()));
  }

  /** What importing would do to the world as it is now. */
  get plan(): MovePlan {
    const { rules, leftovers } = this.house;
    const users = game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ id: id ?? "", name }));
    const arrived = arrivedHere();
    const state = fingerprint([rules, users, [...this.types], [...arrived]]);
    if (this.#plan?.state !== state) {
      const plan = planMove(this.world, {
        rules,
        leftovers,
        users,
        arrived,
        types: this.types,
        taken: isIdTaken,
        itemsOf: (id) => game.actors.get(id)?.items.map((item) => item.id ?? "") ?? [],
        face: (name, container) => (container ? faceOfThing("container") : faceFor(name)),
        clean: this.#clean,
        say,
      });
      this.#plan = { state, plan };
    }
    return this.#plan.plan;
  }
}
