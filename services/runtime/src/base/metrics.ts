import { Counter, Histogram } from 'prom-client';

// These belong to the process, as Prometheus expects. Every label has a small, fixed set of values.

export const requestSeconds = new Histogram({
  name: 'cairn_request_duration_seconds',
  help: 'Requests that were answered, but for those that the gateway answered straight from its cache',
  labelNames: ['part', 'route', 'status'],
  buckets: [0.005, 0.025, 0.1, 0.5, 2, 10],
});

export const jobRuns = new Counter({
  name: 'cairn_job_runs_total',
  help: 'Runs of jobs, by outcome: done, failed or gave-up',
  labelNames: ['type', 'outcome'],
});

export const mailTries = new Counter({
  name: 'cairn_mails_total',
  help: 'Tries at sending a mail, by outcome: sent, saved, refused or failed',
  labelNames: ['outcome'],
});

/** A plain number, because a cache hit should cost next to nothing. */
export const cacheHits = { unreported: 0 };

new Counter({
  name: 'cairn_cache_hits_total',
  help: 'Requests that the gateway answered straight from its cache',
  collect() {
    this.inc(cacheHits.unreported);
    cacheHits.unreported = 0;
  },
});
