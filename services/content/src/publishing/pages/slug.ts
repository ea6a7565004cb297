/** "New here?" becomes "new-here", or "new-here-2" when that is taken. */
export function createSlug(title: string, taken: string[]) {
  const words = title
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+|['’]/gu, '')
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const wanted = [...(words?.join('-') ?? 'page')].slice(0, 80).join('');
  let slug = wanted;
  for (let copy = 2; taken.includes(slug); copy += 1) slug = `${wanted}-${copy}`;
  return slug;
}
