export function registerSetup(): void {}
