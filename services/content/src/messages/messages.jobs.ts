import type { Jobs, Runtime, SendMail } from '@cairn/runtime';

export const messageJobs: (runtime: Runtime, sendMail: SendMail) => Jobs = () => ({});
