// Which folder may import which. docs/architecture.md gives the reasons.
const CONTRACTS = 'services/contracts/';
const RUNTIME = 'services/runtime/';
const UI = 'shell/ui/';
const SERVICES = ['services/content/', 'services/documents/', 'services/identity/'];

const MAY_IMPORT = {
  [CONTRACTS]: [],
  [RUNTIME]: [CONTRACTS],
  ...Object.fromEntries(SERVICES.map((service) => [service, [CONTRACTS, RUNTIME]])),
  'services/workers/': [CONTRACTS, RUNTIME, ...SERVICES.map((service) => `${service}src/jobs\\.ts$`)],
  'gateway/': [CONTRACTS, RUNTIME],
  'shell/src/': [CONTRACTS, UI],
  [UI]: [CONTRACTS],
  'mfe-public/': [CONTRACTS, UI],
  'mfe-admin/': [CONTRACTS, UI],
  'infra/': ['services/', 'gateway/'],
};

const OURS = '^(services|gateway|shell|mfe-public|mfe-admin|infra|tests)/';
const TEST = '\\.test\\.ts$';

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, others]) => ({
      name: `imports-of-${folder.replace(/\/$/, '').replaceAll('/', '-')}`,
      severity: 'error',
      from: { path: `^${folder}`, pathNot: TEST },
      to: { path: OURS, pathNot: [folder, ...others].map((allowed) => `^${allowed}`) },
    })),
    {
      name: 'browser-code-uses-no-node-module',
      severity: 'error',
      from: { path: `^(${CONTRACTS}|shell/|mfe-)`, pathNot: TEST },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'every-import-resolves',
      severity: 'error',
      from: { path: OURS },
      to: { couldNotResolve: true, pathNot: '^mfe_(public|admin)/routes$' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
