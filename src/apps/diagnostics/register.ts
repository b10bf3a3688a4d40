export function registerDiagnostics(): void {}
