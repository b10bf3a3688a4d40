import { namesInRow, say } from "../../data/words.ts";
import { economyOf, findCampaign, findPerson, nameOf } from "../../rules/index.ts";
import { advanceView } from "../parts/advance-view.ts";
import { writesHidden } from "../parts/writing.ts";
import { libraryView } from "../prep/library-view.ts";
import { spotlightView } from "../prep/spotlight-view.ts";
import { panelsView } from "../state/panels.ts";
import type { Viewer } from "../state/viewer.ts";
import { endingView } from "./ending-view.ts";

/** The GM's panels on the Table. One is open at a time. */
const PANELS = ["scenes", "spotlight", "things", "call", "session", "ending"] as const;

/** Commands that finish what a panel was opened for. */
const FINISHING = [
  "scene.begin",
  "scene.play",
  "scene.cut",
  "compel.offer",
  "scene.end",
  "call.make",
  "session.start",
  "game.gather",
  "thing.make",
];

function callPanel(viewer: Viewer, scope: string) {
  const { world } = viewer;
  const party = world
    .party()
    .flatMap((ref) => findPerson(world, ref) ?? [])
    .map(({ ref, name }) => ({ ref, name, switch: viewer.toggle(`${scope} call ${ref}`) }));
  const chosen = party.filter((each) => each.switch.on);
  const actors = (chosen.length > 0 ? chosen : party).map(({ ref }) => ref);
  const secret = viewer.toggle(`${scope} call secret`);
  return {
    party,
    secret,
    difficulty: world.rules.baseDifficulty,
    label:
      chosen.length > 0
        ? say("Table.call.some", { names: namesInRow(chosen.map(({ name }) => name)) })
        : say("Table.call.all"),
    control: viewer.control({ type: "call.make", actors, secret: secret.on }),
  };
}

function sessionPanel(viewer: Viewer) {
  return {
    hint: say(economyOf(viewer.world).resets ? "Table.session.refresh" : "Table.session.bowl"),
    start: viewer.plain({ type: "session.start" }),
    gather: !findCampaign(viewer.world)?.making && viewer.plain({ type: "game.gather", on: true }),
    advance: advanceView(viewer, viewer.world.party()),
  };
}

function thingsPanel(viewer: Viewer) {
  const hidden = writesHidden();
  return {
    kinds: viewer.world.rules.things.map((kind) => ({
      name: nameOf(kind, say),
      control: viewer.plain({ type: "thing.make", thing: kind.key, hidden }),
    })),
    loot: viewer.plain({ type: "loot.add", text: "" }),
  };
}

export function toolsView(viewer: Viewer, scope: string) {
  const { world } = viewer;
  const { open, switchOf } = panelsView(viewer, `${scope} panel`, FINISHING);
  return {
    switches: Object.fromEntries(PANELS.map((name) => [name, switchOf(name)])),
    quick: { rating: world.rules.ladder.zero, control: viewer.plain({ type: "check.start", actor: "", roll: true }) },
    scenes: open === "scenes" && libraryView(viewer, scope),
    spotlight: open === "spotlight" && spotlightView(viewer),
    things: open === "things" && thingsPanel(viewer),
    call: open === "call" && callPanel(viewer, scope),
    session: open === "session" && sessionPanel(viewer),
    ending: open === "ending" && endingView(viewer),
  };
}
