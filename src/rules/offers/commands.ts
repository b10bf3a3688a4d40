export const offerCommands = {};
