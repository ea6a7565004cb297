export const MAX_PICTURE_BYTES = 5_242_880;

export const pictureTooLarge = (fileName: string) => `${fileName} is too large. The limit is 5 MB`;

export const getPicturePath = (key: string) => `/pictures/${key}`;

export const PICTURE_USES = { portrait: 'Profile image', logo: 'Logo', hero: 'Photograph' } as const;
export type PictureUse = keyof typeof PICTURE_USES;

/** A logo is stored as a square of this many pixels, which is what a phone wants for an icon. */
export const LOGO_SIDE = 192;
