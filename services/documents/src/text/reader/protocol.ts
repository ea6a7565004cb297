import type { FileText, TextProblem } from '@cairn/contracts';

export interface Question {
  path: string;
  format: 'pdf' | 'office' | 'plain' | 'picture';
  canReadScans: boolean;
}

/** 'progress' follows each page, to show that the reader is not stuck. */
export type Reply = FileText | 'progress';

export class Unreadable extends Error {
  constructor(readonly problem: TextProblem) {
    super(problem);
  }
}
