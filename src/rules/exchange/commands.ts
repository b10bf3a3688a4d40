export const exchangeCommands = {};
