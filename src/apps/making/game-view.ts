import { say } from "../../data/words.ts";
import {
  type Aspect,
  aspectsOn,
  CAMPAIGN,
  type Command,
  findCampaign,
  findPerson,
  type Idea,
  ISSUE_KINDS,
  sceneInPlay,
  sessionNumber,
} from "../../rules/index.ts";
import { avatarView } from "../parts/avatar-view.ts";
import { pickSwitch } from "../state/switches.ts";
import type { Control, Viewer } from "../state/viewer.ts";
import { progressView } from "./progress-view.ts";

/** The view state of someone who looks back at the game as it was made. */
export const LOOK_AT_GAME = "table game";

/** One line of it has its menu open at a time. */
const OPEN = "table game line";

function issueView(viewer: Viewer, { ref: aspect, name, slot, hidden }: Aspect, writes: boolean) {
  const toggle = writes && pickSwitch(OPEN, aspect);
  const when = slot === "current" ? "impending" : "current";
  return {
    key: aspect,
    name,
    isAspect: true,
    hidden,
    toggle,
    menu: toggle &&
      toggle.on && {
        fields: [
          {
            key: `${aspect} name`,
            written: name,
            control: viewer.plain({ type: "issue.set", aspect }),
            hint: say("Making.wording"),
          },
        ],
        turn: { label: say(`Making.turn.${when}`), control: viewer.plain({ type: "issue.set", aspect, when }) },
        remove: viewer.plain({ type: "issue.remove", aspect }),
      },
  };
}

function ideaView(viewer: Viewer, { id: idea, kind, name, tie, aspect, made }: Idea, writes: boolean) {
  const toggle = writes && pickSwitch(OPEN, idea);
  const control = viewer.plain({ type: "idea.set", idea });
  const field = (into: string, written: string, hint: string) => ({
    key: `${idea} ${into}`,
    into,
    written,
    control,
    hint,
  });
  const details =
    kind === "setting"
      ? []
      : [field("tie", tie, say("Making.tie", { name })), field("text", aspect, say("Making.aspect", { name }))];
  const exists = !!viewer.world.get(made);
  return {
    key: idea,
    name,
    titled: kind !== "setting",
    avatar: kind === "face" && avatarView(name, findPerson(viewer.world, made)?.img ?? "", 1),
    tie,
    aspect,
    blanks: writes && details.filter(({ written }) => !written),
    toggle,
    menu: toggle &&
      toggle.on && {
        fields: [field("name", name, say("Making.wording")), ...details.filter(({ written }) => written)],
        remove: viewer.plain({ type: "idea.remove", idea }),
      },
    make: kind !== "setting" &&
      viewer.user.gm && {
        made: exists && made,
        word: say(`Making.word.${kind}`),
        control: viewer.plain({ type: "idea.make", idea }),
        label: say(exists ? "Making.open" : `Making.make.${kind}`, { name }),
      },
  };
}

/** What takes the Table while the game is being made, or while this user looks back at it. */
export function gameView(viewer: Viewer) {
  const { world, user } = viewer;
  const campaign = findCampaign(world);
  const look = viewer.toggle(LOOK_AT_GAME);
  if (!campaign || !(campaign.making || look.on)) return undefined;
  const writes = user.gm || campaign.making;

  const card = (kind: Idea["kind"] | (typeof ISSUE_KINDS)[number], command: Command, lines: object[]) => ({
    kind,
    name: say(`Making.card.${kind}`),
    about: lines.length === 0 && say(`Making.about.${kind}`),
    add: writes && { key: `game ${kind}`, control: viewer.plain(command), hint: say(`Making.add.${kind}`) },
    lines,
  });
  const ideas = (kind: Idea["kind"]) =>
    card(
      kind,
      { type: "idea.add", kind, text: "" },
      campaign.ideas.filter((idea) => idea.kind === kind).map((idea) => ideaView(viewer, idea, writes)),
    );
  const issues = ISSUE_KINDS.map((when) => ({
    game: true,
    ...card(
      when,
      { type: "issue.add", when, text: "" },
      aspectsOn(world, CAMPAIGN)
        .filter(({ slot }) => slot === when)
        .map((aspect) => issueView(viewer, aspect, writes)),
    ),
  }));
  const gather = viewer.gm({ type: "game.gather", on: !campaign.making });
  return {
    making: campaign.making,
    close: !campaign.making && look,
    gather: gather && { ...gather, resets: LOOK_AT_GAME },
    columns: [[ideas("setting")], issues, [ideas("face")], [ideas("place")]],
    people: campaign.making && progressView(viewer),
  };
}

/** An invitation for the GM of a world in which nothing has been played or made. */
export function gameOffer(viewer: Viewer): Control | undefined {
  const { world } = viewer;
  const fresh =
    viewer.user.gm && !sceneInPlay(world) && findCampaign(world)?.ideas.length === 0 && sessionNumber(world) === 0;
  return fresh ? viewer.plain({ type: "game.gather", on: true }) : undefined;
}
