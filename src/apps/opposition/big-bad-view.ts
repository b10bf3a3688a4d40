import { say } from "../../data/words.ts";
import {
  type BigBad,
  newBigBad,
  type Npc,
  pcsAgainst,
  SOLO_GUARDS,
  SOLO_HITS,
  standsFor,
  usesBigBads,
} from "../../rules/index.ts";
import { optionsView, optionView } from "../parts/options-view.ts";
import type { Viewer } from "../state/viewer.ts";
import { candidatesFor } from "./candidates.ts";

function panelView(viewer: Viewer, npc: Npc, bigBad: BigBad) {
  const { world } = viewer;
  const { ref: actor } = npc;
  const set = { type: "bigBad.set", actor } as const;
  const flag = (name: "immune" | "carries" | "rolls" | "invokes" | "unstacked") =>
    optionView(viewer, say(`BigBad.flag.${name}`), bigBad[name], { ...set, [name]: !bigBad[name] });
  const others = candidatesFor(
    viewer,
    [bigBad.form, ...bigBad.minions, ...bigBad.parts],
    (person) => person.type === "npc" && !person.obstacle && !person.thing && !standsFor(npc, person.ref),
  );
  const followers = (["minions", "parts"] as const).map((as) => {
    const follower = { type: "bigBad.follower", actor, as } as const;
    const free = others.filter(({ ref }) => !bigBad[as].includes(ref) && ref !== bigBad.form);
    return {
      label: say(`BigBad.list.${as}`),
      chosen: others
        .filter(({ ref }) => bigBad[as].includes(ref))
        .map(({ ref: who, name }) => ({ name, on: true, control: viewer.plain({ ...follower, who, on: false }) })),
      control: viewer.plain({ ...follower, who: "", on: true }),
      choices: free.map(({ ref: who, name: label }) => ({ label, patch: { who } })),
    };
  });
  const forms = [{ ref: "", name: say("BigBad.none") }, ...others];
  const form = others.find(({ ref }) => ref === bigBad.form);
  return {
    set: viewer.plain(set),
    immune: [flag("immune")],
    solo: say("BigBad.soloAgainst", { count: pcsAgainst(world, actor) }),
    bonuses: [flag("rolls"), flag("invokes"), flag("unstacked")],
    hits: optionsView(SOLO_HITS, bigBad.hits, (hits) => ({
      label: say(`BigBad.hits.${hits || "usual"}`),
      patch: { hits },
    })),
    guards: optionsView(SOLO_GUARDS, bigBad.guard, (guard) => ({
      label: say(`BigBad.guard.${guard || "usual"}`),
      patch: { guard },
    })),
    followers,
    form: {
      control: viewer.plain({ type: "bigBad.form", actor, form: "" }),
      choices: optionsView(forms, form ?? forms[0], ({ ref, name }) => ({ label: name, patch: { form: ref } })),
      ref: form?.ref,
      carries: form && [flag("carries")],
    },
    scale: { value: npc.scale, control: viewer.plain({ type: "scale.set", of: actor, level: 0 }) },
  };
}

/** Everyone reads that someone is immune. The rest is the GM's, behind one button. */
export function bigBadView(viewer: Viewer, npc: Npc, scope: string) {
  const { world, user } = viewer;
  if (!usesBigBads(world) || npc.thing || (!npc.bigBad && (!user.gm || npc.members > 1))) return undefined;
  const bigBad = npc.bigBad ?? newBigBad();
  const toggle = user.gm && viewer.toggle(`${scope} big bad ${npc.ref}`);
  return {
    facts: bigBad.immune && say("BigBad.flag.immune"),
    ends: (user.gm && bigBad.immune ? (["challenge", "contest"] as const) : []).flatMap((kind) => {
      const control = viewer.able({ type: "bigBad.trial", actor: npc.ref, kind });
      return control ? { label: say(`BigBad.trial.${kind}`), tip: say("BigBad.trialTip"), control } : [];
    }),
    toggle,
    label: say("BigBad.title"),
    rules: toggle && toggle.on && panelView(viewer, npc, bigBad),
  };
}
