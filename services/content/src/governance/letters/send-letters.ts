import { formatDisposition, type Database } from '@cairn/runtime';
import type { Response } from 'express';
import { getSettings } from '../../core';
import { createPdfCache, type LettersJob } from '../../record';

export type Letters = Omit<LettersJob, 'association' | 'returnAddress'>;

/** Letters hold addresses and sign-in codes, so neither the server nor the browser keeps them. */
export function createLetterSender(database: Database) {
  const pdfs = createPdfCache();
  return async (response: Response, fileName: string, letters: Letters) => {
    const { name, mailingAddress } = await getSettings(database);
    const pdf = await pdfs.makeUncached({ ...letters, association: name, returnAddress: mailingAddress });
    response
      .type('pdf')
      .set({ 'Cache-Control': 'no-store', 'Content-Disposition': formatDisposition('inline', fileName) })
      .send(pdf);
  };
}

export type SendLetters = ReturnType<typeof createLetterSender>;
