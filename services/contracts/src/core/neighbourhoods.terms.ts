/**
 * Guesses the new name of each removed name: the same name in a different case, or a new name on the same line. Null
 * means deleted.
 */
export function inferRenames(before: string[], after: string[]) {
  const findTwin = (name: string, names: string[]) =>
    names.find((one) => one.toLowerCase() === name.toLowerCase());

  /** The names found only in this list that follow `anchor`, the last name that both lists share. */
  function listRun(names: string[], others: string[], anchor?: string) {
    const rest = names.slice(anchor ? names.indexOf(findTwin(anchor, names) ?? '') + 1 : 0);
    const end = rest.findIndex((name) => findTwin(name, others));
    return end < 0 ? rest : rest.slice(0, end);
  }

  function findSuccessor(name: string) {
    const index = before.indexOf(name);
    const anchor = before.slice(0, index).findLast((one) => findTwin(one, after));
    const [gone, come] = [listRun(before, after, anchor), listRun(after, before, anchor)];
    return gone.length === come.length ? come[gone.indexOf(name)] : undefined;
  }

  return new Map(
    before
      .filter((name) => !after.includes(name))
      .map((name) => [name, findTwin(name, after) ?? findSuccessor(name) ?? null]),
  );
}
