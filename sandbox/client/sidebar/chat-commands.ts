import { asText, type Data } from "../../common/data.ts";
import { Roll } from "../dice/roll.ts";
import { runtime } from "../runtime.ts";

export interface ChatCommand {
  rgx: RegExp;
  fn: (command: string, match: string[], chatData: Data, createOptions: Data) => unknown;
  mode?: string;
}

function rollCommand(names: string, mode?: string): ChatCommand {
  return {
    rgx: new RegExp(`^(/(?:${names}) )([^#]+)(?:#(.*))?$`, "i"),
    ...(mode && { mode }),
    fn: async (_command, [, , formula, flavor], chatData) => {
      const roll = await new Roll(formula).evaluate();
      Object.assign(chatData, {
        rolls: [roll],
        content: asText(roll.total),
        flavor,
        sound: runtime.config.sounds.dice,
      });
    },
  };
}

export const coreCommands = (): Record<string, ChatCommand> => ({
  roll: rollCommand("r|roll"),
  gmroll: rollCommand("gmr|gmroll", "gm"),
  blindroll: rollCommand("br|blindroll", "blind"),
  selfroll: rollCommand("sr|selfroll", "self"),
  publicroll: rollCommand("pr|publicroll", "public"),
  whisper: {
    rgx: /^(\/w(?:hisper)?\s)(\[[^\]]+]|\S+)\s*([^]*)/i,
    mode: "gm",
    fn: (_command, [, , names = "", content], chatData) => {
      const ChatMessage = runtime.config.ChatMessage.documentClass;
      const users = names
        .replaceAll(/[[\]]/g, "")
        .split(",")
        .flatMap((name) => ChatMessage.getWhisperRecipients(name.trim()));
      if (!users.length) throw new Error("No target users exist for this whisper.");
      Object.assign(chatData, { content, whisper: users.map(({ id }) => id) });
    },
  },
});
