import { withTimeZone } from '@cairn/runtime';

// A process falls back on the first zone that it uses, which must not depend on the order of the files.
withTimeZone('America/Los_Angeles', () => undefined);
