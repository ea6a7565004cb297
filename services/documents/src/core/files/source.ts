/** A file in a folder or a ZIP: a way to read it, or the reason not to. */
export type Source = { path: string } & ({ bytes: () => AsyncIterable<Buffer> } | { problem: string });

export const describeSymlink = (name: string) => `${name} is a link to somewhere else, not a file`;
