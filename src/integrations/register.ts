import { registerApi } from "./api.ts";
import { registerChatCommand } from "./chat-command.ts";
import { registerDiceEffects } from "./dice-effects.ts";
import { registerEvents } from "./events.ts";
import { registerHotbar } from "./hotbar.ts";
import { registerKeybindings } from "./keybindings.ts";
import { registerLinks } from "./links.ts";
import { FourfoldPlayers } from "./players.ts";
import { registerSceneControl } from "./scene-control.ts";

export function registerIntegrations(): void {
  registerApi();
  registerEvents();
  registerChatCommand();
  registerSceneControl();
  registerKeybindings();
  registerHotbar();
  registerLinks();
  registerDiceEffects();
  CONFIG.ui.players = FourfoldPlayers;
}
