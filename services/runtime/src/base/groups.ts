export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item) {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Item>(items: Item[], getKey: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, getKey(item), item);
  return groups;
}
