export interface FontFamily {
  editor: boolean;
  fonts: (FontFaceDescriptors & { urls: string[] })[];
}

/** Loads every face of `CONFIG.fontDefinitions`, used or not. One that fails is reported, and the game goes on. */
export async function loadFonts(definitions: Record<string, FontFamily>): Promise<void> {
  const faces = Object.entries(definitions).flatMap(([family, { fonts }]) =>
    fonts.map(({ urls, ...rest }) => new FontFace(family, urls.map((url) => `url("${url}")`).join(), rest)),
  );
  await Promise.all(faces.map((face) => face.load().then(() => document.fonts.add(face), reportError)));
}
