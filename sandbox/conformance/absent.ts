type ChatLogMember =
  | "deleteMessage"
  | "isAtBottom"
  | "postOne"
  | "processMessage"
  | "renderBatch"
  | "scrollBottom"
  | "updateMessage"
  | "updateTimestamps";

/** Missing from the installed version 13 types, and each declared in the League's version 14 ones. */
type Version14 =
  | "foundry.applications.elements.AdoptableHTMLElement"
  | "foundry.data.operators"
  | "foundry.documents.modifyBatch"
  | "foundry.utils.equals"
  | `foundry.documents.ChatMessage${"" | "#"}.applyMode`
  | "foundry.documents.RegionDocument#.hidden"
  | `foundry.CONST.REGION_VISIBILITY.${"LAYER_UNLOCKED" | "OBSERVER"}`
  | `${"foundry.applications" | "ui"}.${string}.${"parent" | "children"}`
  | `foundry.applications.elements.HTMLProseMirrorElement#.${"open" | "save"}`
  | `foundry.applications.sidebar.tabs.ChatLog.${"CHAT_COMMANDS" | "NOTIFY_DURATION" | "parse"}`
  | `${"foundry.applications.sidebar.tabs.ChatLog#" | "ui.chat"}.${ChatLogMember}`
  | `${"foundry.applications.sidebar.tabs.CombatTracker#" | "ui.combat"}.scene`
  | "foundry.canvas.placeables.Token#.ruler"
  | `foundry.applications.sheets.journal.JournalEntryPageHandlebarsSheet.${"EDIT_PARTS" | "VIEW_PARTS"}`
  | "foundry.applications.sheets.journal.JournalEntryPageSheet#.isView"
  | "canvas.tokens.setTargets"
  | `${"foundry.utils.Collection#" | `foundry.documents.collections.${string}` | `game.${string}` | "embedded"}.every`
  | "embedded.documentName"
  | "CONFIG.ChatMessage.modes"
  | "CONFIG.Item.typeIcons"
  | "ui.activeWindow";

/** Not API: a custom element's callback, and a field that the base class declares but only some documents have. */
type Incidental =
  | "foundry.applications.elements.HTMLProseMirrorElement#.formDisabledCallback"
  | `${`foundry.documents.${string}#` | "game.user"}.type`;

export type Absent = Version14 | Incidental;
