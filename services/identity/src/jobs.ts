import type { Jobs, Runtime, SendMail } from '@cairn/runtime';

export const identityJobs: (runtime: Runtime, sendMail: SendMail) => Jobs[] = () => [];
