// dependency-cruiser's `scope: 'folder'` does not do this job. It leaves out a folder's imports of its own
// subfolders, so it misses a cycle of parent and child, and a cycle of siblings that enters a subfolder.

/** Where two paths part, each lies in a subfolder of the folder that they share, or among its own files. */
function toFolderPair({ from, to }) {
  const paths = [from, to].map((path) => path.split('/').slice(0, -1));
  let shared = 0;
  while (shared < paths[0].length && paths[0][shared] === paths[1][shared]) shared += 1;
  return paths.map((path) => (path.length > shared ? path.slice(0, shared + 1) : [...path, '*']).join('/'));
}

/** Takes imports as `{ from, to }` paths. Returns each cycle as a list of them, one for each step. */
export function findFolderCycles(imports) {
  const graph = new Map();
  for (const example of imports) {
    const [from, to] = toFolderPair(example);
    if (from !== to) graph.set(from, (graph.get(from) ?? new Map()).set(to, example));
  }

  const cycles = [];
  const finished = new Set();
  function visit(folder, trail) {
    const start = trail.findIndex((step) => step.folder === folder);
    if (start >= 0) return void cycles.push(trail.slice(start).map(({ example }) => example));
    if (finished.has(folder)) return;
    for (const [next, example] of graph.get(folder) ?? []) visit(next, [...trail, { folder, example }]);
    finished.add(folder);
  }
  for (const folder of graph.keys()) visit(folder, []);
  return cycles;
}
