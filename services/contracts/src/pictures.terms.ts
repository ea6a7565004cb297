export const MAX_PICTURE_BYTES = 5_242_880;

export const pictureTooLarge = (fileName: string) => `${fileName} is too large. The limit is 5 MB`;

export const picturePathOf = (key: string) => `/pictures/${key}`;
