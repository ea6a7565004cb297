/** For a select or a list of ticks. */
export const toOptions = (named: { id: string; name: string }[]) =>
  named.map(({ id, name }): [string, string] => [id, name]);
