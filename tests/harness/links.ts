import { addRecord } from './factories';
import { fixtures } from './fixtures';

export const addLink = (site, fields) => addRecord(site, fixtures.link, fields);
