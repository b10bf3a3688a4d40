/** Adds a button to the token tools, at the left of the map. */
export function addTokenTool(tool: { name: string; title: string; icon: string; onChange: () => void }): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (tokens) tokens.tools[tool.name] = { ...tool, order: Object.keys(tokens.tools).length + 1, button: true };
  });
}
