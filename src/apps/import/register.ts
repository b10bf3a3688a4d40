export function registerImport(): void {}
