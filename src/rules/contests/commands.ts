export const contestCommands = {};
