import { calendarDomain, type CalendarHooks } from './calendar';
import { coreDomain, sortChildrenFirst, type CoreHooks, type Domain } from './core';
import { governanceDomain } from './governance';
import { peopleDomain, type PeopleHooks } from './people';
import { publishingDomain } from './publishing';
import { recordDomain } from './record';

type Hooks = CoreHooks & PeopleHooks & CalendarHooks;

/** Lowest first. Each imports only those before it, and its hooks run in this order. */
export const domains: Domain<Hooks>[] = [
  coreDomain,
  peopleDomain,
  publishingDomain,
  calendarDomain,
  recordDomain,
  governanceDomain,
];

const collect = <Name extends keyof Hooks>(name: Name) =>
  domains.flatMap((domain): unknown[] => domain.hooks[name] ?? []) as Hooks[Name];

export const hooks: Hooks = {
  bounceListeners: collect('bounceListeners'),
  dateDependents: collect('dateDependents'),
  dateListeners: collect('dateListeners'),
  documentParents: collect('documentParents'),
  eventChecks: collect('eventChecks'),
  importUndoers: collect('importUndoers'),
  lastPublications: collect('lastPublications'),
  lotDependents: collect('lotDependents'),
  mailTemplates: collect('mailTemplates'),
  neighbourhoodTables: collect('neighbourhoodTables'),
  pendingFiles: collect('pendingFiles'),
  phoneTemplates: collect('phoneTemplates'),
  subscriberDependents: collect('subscriberDependents'),
  zoneListeners: collect('zoneListeners'),
};

export const kinds = sortChildrenFirst(domains.flatMap((domain) => domain.kinds(hooks)));
