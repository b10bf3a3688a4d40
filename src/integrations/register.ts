export function registerIntegrations(): void {}
