/** All that set-up loads on demand. */
export { showRules } from "../house-rules/rules-window.ts";
export { loadSample } from "./sample.ts";
export { greet, showWelcome } from "./welcome-window.ts";
